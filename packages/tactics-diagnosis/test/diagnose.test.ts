import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  diagnose,
  formatDiagnosis,
  PITCH,
  PRESETS,
  ROLES,
  RULES,
  STRATEGY_FIELDS,
} from "../src/index.js";
import { en } from "../src/locales/en.js";
import { ptBR } from "../src/locales/pt-br.js";
import {
  codesOf,
  flat,
  insightsOf,
  league,
  playing,
  shaped,
  withPlayers,
  withRoles,
} from "./tactics.js";

describe("what a diagnosis is for", () => {
  it("detects critical conflicts in absurd combinations", () => {
    const absurd = {
      block_height: "high",
      line: "low",
      build_up: "direct",
      circulation: "patient",
    };
    expect(diagnose(playing(absurd)).conflicts).toMatchObject([
      { code: "high_block_low_line", severity: "critical" },
      { code: "direct_but_patient", severity: "critical" },
    ]);
  });

  it.each(Object.entries(PRESETS))("recognizes the coherent identity %s", (identity, preset) => {
    const { conflicts, weaknesses, strengths } = diagnose(preset);
    expect(strengths.map(({ code }) => code)).toContain(identity);
    expect(conflicts).toEqual([]);
    expect(weaknesses.filter(({ severity }) => severity !== "info")).toEqual([]);
    expect(preset.formation.filter(({ role }) => role in ROLES)).toHaveLength(11);
  });

  it("considers the attributes of the chosen eleven", () => {
    const tactic = withPlayers({ LCB: { pace: 0.4 } }, { line: "high" });
    expect(diagnose(tactic, { league }).weaknesses).toEqual([
      {
        code: "slow_high_line",
        kind: "weakness",
        layer: "squad",
        severity: "critical",
        evidence: {
          fields: { line: "high" },
          slots: [{ cell: "LCB", playerId: "LCB" }],
          players: [
            {
              id: "LCB",
              name: "Player LCB",
              ratings: [{ attribute: "pace", value: 0.4, reference: 0.6 }],
            },
          ],
          values: {},
        },
      },
    ]);
    expect(codesOf(playing({ line: "high" }))).toEqual([]);
  });

  const explained = (code, changes, strategy) => {
    const { weaknesses } = formatDiagnosis(
      diagnose(withPlayers(changes, strategy), { league }),
      en,
    );
    return weaknesses.find((insight) => insight.code === code).explanation;
  };

  it("does not say that a specialist is missing where there is one", () => {
    const changes = { CM: { vision: 0.9, long_shots: 0.62 } };
    const strategy = { through_balls: 80, long_shots: 80 };
    expect(explained("slider_without_specialist", changes, strategy)).toMatch(
      /^Our chances depend on long shots, and nobody/,
    );
  });

  it("blames a misfit only on what the named players lack", () => {
    const changes = { "LCB RCB": { pace: 0.3, long_passing: 0.7 } };
    const strategy = { line: "high", build_up: "direct" };
    expect(explained("squad_misfit", changes, strategy)).toMatch(/Player RCB, in pace\.$/);
  });

  it("gives useful alerts for invalid or unbalanced custom formations", () => {
    expect(codesOf(shaped("GK GK LB LCB RCB LM LM LCM RCM LST"))).toEqual([
      "player_count",
      "extra_goalkeeper",
      "shared_cell",
      "flank_empty",
      "lopsided",
    ]);
  });

  it.each(["4-4-2", "4-3-3", "4-2-3-1", "3-5-2", "5-3-2", "3-4-3", "4-1-2-1-2", "4-1-4-1"])(
    "has nothing to say about a plain %s",
    (formation) => expect(codesOf({ formation })).toEqual([]),
  );

  it("lists the most severe first", () => {
    const strategy = { block_height: "high", pressing: "passive", on_loss: "counterpress" };
    const { conflicts } = diagnose({ formation: "4-3-2", strategy });
    expect(conflicts.map(({ severity }) => severity)).toEqual(["critical", "critical", "warning"]);
  });
});

describe("skipped rules", () => {
  const needsOf = (tactic, code, options = {}) =>
    diagnose(tactic, options).skipped.find((rule) => rule.code === code)?.needs;

  it("are the role and squad rules, on a bare tactic", () => {
    const later = Object.keys(RULES).filter((code) => /roles|squad/.test(RULES[code].layer));
    expect(diagnose(playing({})).skipped.map(({ code }) => code)).toEqual(later);
    expect(needsOf(playing({}), "no_holding_player")).toEqual(["roles"]);
    expect(needsOf(playing({}), "slow_high_line")).toEqual(["players", "pace"]);
  });

  it("are none, given roles and a full squad", () => {
    expect(
      diagnose(withPlayers({ CM: { role: "anchor" }, ST: { role: "poacher" } })).skipped,
    ).toEqual([]);
  });

  it("include a rule that lacks one player's attribute, which is never zero", () => {
    const tactic = withPlayers({ LCB: { pace: undefined } }, { line: "high" });
    expect(needsOf(tactic, "slow_high_line")).toEqual(["pace"]);
    expect(codesOf(tactic)).not.toContain("slow_high_line");
  });

  it("do not include one whose own players have what it reads", () => {
    const tactic = withPlayers({ GK: { pace: undefined }, LCB: { pace: 0 } }, { line: "high" });
    expect(codesOf(tactic)).toContain("slow_high_line");
  });

  it("include a rule about an empty slot, or a keeper with no listed position", () => {
    const tactic = withPlayers({ LCB: { id: null }, GK: { positions: [] } }, { line: "high" });
    expect(needsOf(tactic, "slow_high_line")).toEqual(["players"]);
    expect(needsOf(tactic, "outfielder_in_goal")).toEqual(["positions"]);
  });

  it("include the rules of shape, in a small-sided game", () => {
    expect(codesOf({ formation: "1-2-1" }, { teamSize: 5 })).toEqual([]);
    expect(needsOf({ formation: "1-2-1" }, "no_defense", { teamSize: 5 })).toEqual(["full_side"]);
    expect(codesOf({ formation: "4-4-1" }, { teamSize: 10 })).toEqual([]);
  });
});

describe("superseding", () => {
  it("hides general rules behind a specific one, and says so", () => {
    const { weaknesses, superseded } = diagnose({ formation: "2-4-4" });
    expect(weaknesses.map(({ code }) => code)).toEqual(["no_defense"]);
    expect(superseded).toEqual([{ code: "flank_exposed", by: "no_defense" }]);
  });

  it("keeps to one side", () => {
    const found = insightsOf(shaped("GK LCB RCB CDM LDM LCM RCM RM LAM LST RST"), {
      rules: { no_defense: "off" },
    });
    expect(found.map(({ code, evidence }) => [code, evidence.side])).toEqual([
      ["flank_empty", "left"],
      ["flank_exposed", "right"],
    ]);
  });

  it("lets a critical conflict hide only the strengths that read its fields", () => {
    const strategy = { ...PRESETS.wing_play.strategy, block_height: "low", line: "high" };
    const { strengths, superseded } = diagnose({ formation: "5-4-1", strategy });
    expect(strengths.map(({ code }) => code)).toEqual(["wing_play"]);
    expect(superseded).toContainEqual({ code: "protected_box", by: "low_block_high_line" });
  });

  it("shows no pressing identity where nobody presses", () => {
    const tactic = withRoles({ "LW ST RW": { engage: "hold" } }, PRESETS.gegenpress.strategy);
    expect(codesOf(tactic)).not.toContain("gegenpress");
  });
});

describe("a half-edited tactic", () => {
  const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 3 });
  const cell = fc.constantFrom(...Object.keys(PITCH));
  const player = fc
    .record({ id: fc.constantFrom("__proto__", "a", "b", "c"), level: fc.nat(10), cell })
    .map(({ id, level, cell }) => ({
      id,
      name: id,
      positions: [cell],
      attributes: flat(level / 10),
    }));
  const role = fc.constantFrom(...Object.keys(ROLES));
  const fields = Object.entries(STRATEGY_FIELDS).map(([name, { values }]) => [
    name,
    maybe(values ? fc.constantFrom(...values) : fc.nat(100)),
  ]);
  const tactics = fc.record({
    formation: fc.array(fc.record({ cell, role: maybe(role), player: maybe(player) }), {
      maxLength: 14,
      size: "max",
    }),
    strategy: fc.record(Object.fromEntries(fields)),
  });

  // A rule that is off uncovers those that it would supersede.
  const switchedOff = fc
    .subarray(Object.keys(RULES).filter((code) => RULES[code].supersedes))
    .map((codes) => Object.fromEntries(codes.map((code) => [code, "off"])));

  it("gives whole sentences and plain JSON, and is left as it was", () => {
    const property = fc.property(tactics, switchedOff, (tactic, rules) => {
      const before = JSON.stringify(tactic);
      const diagnosis = diagnose(tactic, { rules });
      expect(JSON.parse(JSON.stringify(diagnosis))).toEqual(diagnosis);
      expect(JSON.stringify(tactic)).toBe(before);
      for (const locale of [en, ptBR]) {
        const { conflicts, weaknesses, strengths } = formatDiagnosis(diagnosis, locale);
        const text = [...conflicts, ...weaknesses, ...strengths].map((i) => i.explanation);
        expect(text.join("\n")).not.toMatch(/undefined|NaN|\(\)| [ .,]|^ /m);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it("has the same diagnosis in any order of slots", () => {
    const property = fc.property(tactics, ({ formation, strategy }) => {
      const reversed = diagnose({ formation: formation.toReversed(), strategy });
      expect(reversed).toEqual(diagnose({ formation, strategy }));
    });
    fc.assert(property, { seed: 2 });
  });
});
