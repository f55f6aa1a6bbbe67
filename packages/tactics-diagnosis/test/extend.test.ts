import { describe, expect, it } from "vitest";
import {
  defineFields,
  defineLocale,
  defineRules,
  diagnose,
  formatDiagnosis,
  formatInsight,
} from "../src/index.js";
import { en } from "../src/locales/en.js";
import { ptBR } from "../src/locales/pt-br.js";
import { codesOf, league, playing, problemsOf, withPlayers, withRoles } from "./tactics.js";

const fields = defineFields({
  corners: { kind: "choice", values: ["short", "far_post"], default: "short" },
});
const weakness = { layer: "strategy", kind: "weakness", severity: "warning" };
const customRules = defineRules(
  {
    "club/small_at_corners": {
      ...weakness,
      layer: "squad",
      when: { corners: "far_post" },
      check: ({ centerBacks }, scout) =>
        scout.isPoor(centerBacks, "aerial") && { slots: centerBacks },
    },
  },
  { fields },
);
const smallSide = withPlayers({ "LCB RCB": { aerial: 0.4 } }, { corners: "far_post" });

describe("configuring rules", () => {
  const reckless = playing({ tackling: "aggressive", pressing: "intense" });

  it("turns one off, or changes its severity, for that call only", () => {
    expect(codesOf(reckless, { rules: { card_risk: "off" } })).toEqual([]);
    const severityUnder = (rules) => diagnose(reckless, { rules }).weaknesses[0].severity;
    expect(severityUnder({ card_risk: "critical" })).toBe("critical");
    expect(severityUnder({})).toBe("warning");
  });

  it("brings back what a rule that is off would hide", () => {
    const codes = codesOf({ formation: "2-4-4" }, { rules: { no_defense: "off" } });
    expect(codes).toEqual(["flank_exposed", "flank_exposed"]);
  });

  it.each([
    [{ rules: { card_risc: "off" } }, ["unknown_rule", "rules.card_risc", "card_risk"]],
    [{ rules: { card_risk: "warnin" } }, ["unknown_value", "rules.card_risk", "warning"]],
    [{ teamsize: 7 }, ["unknown_field", "options.teamsize", "teamSize"]],
    [{ teamSize: 0 }, ["out_of_range", "teamSize", undefined]],
    [{ margin: "0.1" }, ["wrong_type", "margin", undefined]],
    [{ league: { stricker: {} } }, ["unknown_field", "league.stricker", "striker"]],
  ])("refuses %j", (options, problem) => {
    expect(problemsOf(() => diagnose(reckless, options))).toEqual([problem]);
  });
});

describe("a team's own rules", () => {
  it("read its own fields, and get evidence like any other", () => {
    const [insight] = diagnose(smallSide, { fields, customRules, league }).weaknesses;
    expect(insight.code).toBe("club/small_at_corners");
    expect(insight.evidence.fields).toEqual({ corners: "far_post" });
    expect(insight.evidence.players[0].ratings).toEqual([
      { attribute: "aerial", value: 0.4, reference: 0.6 },
    ]);
  });

  it("can be configured and skipped", () => {
    const rules = { "club/small_at_corners": "off" };
    expect(codesOf(smallSide, { fields, customRules, league, rules })).toEqual([]);
    expect(diagnose(playing({}), { fields, customRules }).skipped.at(-1)).toEqual({
      code: "club/small_at_corners",
      layer: "squad",
      needs: ["players"],
    });
  });

  it("keep one insight when they supersede each other", () => {
    const rule = (other) => ({ ...weakness, check: () => true, supersedes: [other] });
    expect(codesOf(playing({}), { customRules: { a: rule("b"), b: rule("a") } })).toEqual(["a"]);
  });

  it("are checked when declared", () => {
    const define = () =>
      defineRules({
        card_risk: { ...weakness, when: { line: "hihg", crosses: 80, temp: "fast" } },
        idle: { ...weakness, supersedes: ["lopsded"] },
      });
    expect(problemsOf(define)).toEqual([
      ["duplicate_id", "customRules.card_risk", undefined],
      ["unknown_value", "customRules.card_risk.when.line", "high"],
      ["wrong_type", "customRules.card_risk.when.crosses", undefined],
      ["unknown_field", "customRules.card_risk.when.temp", "tempo"],
      ["unknown_value", "customRules.idle.supersedes.0", "lopsided"],
      ["missing_field", "customRules.idle.check", undefined],
    ]);
  });

  it("cannot misspell an attribute or a field in silence", () => {
    const run = (check) => () =>
      diagnose(withPlayers({}), { customRules: { a: { ...weakness, check } } });
    expect(problemsOf(run((team, scout) => scout.isPoor(team.front, "pase")))).toEqual([
      ["unknown_value", "attribute", "pace"],
    ]);
    expect(problemsOf(run(() => ({ fields: ["temp"] })))).toEqual([
      ["unknown_field", "customRules.a.check", "tempo"],
    ]);
  });
});

describe("languages", () => {
  it("name the players, or their places, and agree in number", () => {
    const say = (tactic, locale) =>
      formatInsight(diagnose(tactic, { league }).weaknesses[0], locale).explanation;
    const slow = (cells) => withPlayers({ [cells]: { pace: 0.3 } }, { line: "high" });
    expect(say(slow("LCB"), ptBR)).toMatch(/^Player LCB vai perder/);
    expect(say(slow("LCB RCB"), ptBR)).toMatch(/^Player LCB e Player RCB vão perder/);
    expect(say(withRoles({ "LCB RCB": "stopper", CM: "anchor" }), en)).toMatch(
      /^The left center back and the right center back jump /,
    );
  });

  it("keep the spelling of a name that opens a sentence", () => {
    const player = { id: "1", name: "de Vries", positions: ["ST"] };
    const { conflicts } = formatDiagnosis(diagnose({ formation: [{ cell: "GK", player }] }), en);
    expect(conflicts.at(-1).explanation).toMatch(/^de Vries is not a goalkeeper/);
  });

  it("can be added, and must be complete", () => {
    const message = { title: "Bajos", explanation: ({ who }) => `${who} pierden por arriba.` };
    const messages = { ...en.messages, "club/small_at_corners": message };
    const es = defineLocale({ ...en, tag: "es", messages });
    const diagnosis = diagnose(smallSide, { fields, customRules, league });
    expect(formatDiagnosis(diagnosis, es).weaknesses[0].explanation).toBe(
      "Player LCB y Player RCB pierden por arriba.",
    );
    expect(problemsOf(() => formatDiagnosis(diagnosis, en))).toEqual([
      ["missing_translation", "messages.club/small_at_corners", undefined],
    ]);
    const { lopsided: _, ...partial } = en.messages;
    expect(problemsOf(() => defineLocale({ ...en, tag: "es_", messages: partial }))).toEqual([
      ["invalid_value", "tag", undefined],
      ["missing_translation", "messages.lopsided", undefined],
    ]);
  });

  it("are objects, not tags", () => {
    const format = () => formatDiagnosis(diagnose(playing({})), "en");
    expect(problemsOf(format)).toEqual([["wrong_type", "locale", undefined]]);
  });
});

it("takes null for a part of a rule that is left out", () => {
  const blank = { when: null, needs: null, supersedes: null };
  const rule = {
    layer: "strategy",
    kind: "weakness",
    severity: "info",
    check: () => true,
    ...blank,
  };
  const { weaknesses } = diagnose({ formation: "4-4-2" }, { customRules: { "club/always": rule } });
  expect(weaknesses.map(({ code }) => code)).toContain("club/always");
});
