// The tactics here are model-labelled. The sets were written without sight of the rules.
import { describe, expect, test } from "vitest";
import { defineVocabulary, diagnose, PRESETS } from "../src/index.js";
import { fixture } from "./squad-helpers.js";
import { codesOf, insightsOf, league, problemsOf, shaped, withPlayers } from "./tactics.js";

const tacticIn = (name) => JSON.parse(fixture(`tactics/${name}.json`));
const identitiesOf = (tactic, options) =>
  codesOf(tactic, options).filter((code) => code in PRESETS);
const severitiesOf = (tactic) => insightsOf(tactic).map(({ severity }) => severity);

const STYLES = {
  possession: ["positional_play", "patient_possession"],
  pressing: ["gegenpress", "man_press"],
  counter: ["classic_counter", "catenaccio"],
  low_block: ["low_block", "catenaccio"],
  direct: ["route_one"],
  wings: ["wing_play"],
};

const sides = [...tacticIn("first-set"), ...tacticIn("second-set")];
const real = sides.filter(({ kind }) => kind === "real");

test("real systems get the style that they are known for, but for one", () => {
  const isRecognized = ({ tactic, styles }) =>
    styles.length === 0 ||
    styles.flatMap((style) => STYLES[style]).some((code) => identitiesOf(tactic).includes(code));
  // Its low block has a mid line and no heavy rest defense, which is two traits short.
  expect(real.filter((side) => !isRecognized(side)).map(({ name }) => name)).toEqual([
    "Morocco 2022",
  ]);
});

test.each(real)("$name raises nothing critical", ({ tactic }) => {
  expect(severitiesOf(tactic)).not.toContain("critical");
});

test.each([
  ...sides.filter(({ kind }) => kind === "absurd"),
  ...["four-targets", "five-ball-winners", "six-at-the-back"].map((name) => ({
    name,
    tactic: tacticIn(name),
  })),
])("$name gets a warning, and no identity", ({ tactic }) => {
  expect(identitiesOf(tactic)).toEqual([]);
  expect(severitiesOf(tactic).filter((severity) => severity !== "info")).not.toEqual([]);
});

describe("an identity", () => {
  test("survives one missing trait", () => {
    expect(identitiesOf(tacticIn("simeone"))).toEqual(
      expect.arrayContaining(["low_block", "classic_counter"]),
    );
  });

  test("that is withheld says by what", () => {
    expect(diagnose(tacticIn("six-at-the-back")).superseded).toContainEqual({
      code: "gegenpress",
      by: "press_without_numbers",
    });
  });

  test("is withheld only by a fault that bears on it", () => {
    expect(identitiesOf(shaped("6-3-1", PRESETS.low_block.strategy))).toContain("low_block");
  });

  test("is judged on the fields that a game has, and skipped where those cannot show it", () => {
    const game = { builtInFields: ["line", "pressing"] };
    const tactic = shaped("4-4-2", { line: "low", pressing: "passive" });
    expect(identitiesOf(tactic, game)).toEqual(["low_block"]);
    expect(identitiesOf(shaped("4-4-2", { line: "low" }), game)).toEqual([]);
    expect(diagnose(tactic, game).skipped).toContainEqual({
      code: "man_press",
      layer: "strategy",
      needs: ["strategy.marking"],
    });
  });
});

describe("a game's own instructions", () => {
  const game = defineVocabulary({
    builtInFields: ["tempo"],
    fields: {
      mentality: {
        kind: "choice",
        values: ["defensive", "normal", "all-out"],
        default: "normal",
        means: { "all-out": { mentality: "attacking", rest_defense: "light" } },
      },
      depth: {
        kind: "choice",
        values: ["deep", "normal", "high"],
        default: "normal",
        means: {
          deep: { line: "low", block_height: "low" },
          high: { line: "high", block_height: "high" },
        },
      },
      press: {
        kind: "slider",
        default: 50,
        means: { low: { pressing: "passive" }, high: { pressing: "intense" } },
      },
    },
  });

  test.each([
    [{ mentality: "defensive", tempo: "slow", depth: "deep", press: 25 }, ["low_block"]],
    [{ mentality: "all-out", tempo: "fast", depth: "high", press: 75 }, ["all_in", "gegenpress"]],
    [{ mentality: "defensive", depth: "high" }, ["defensive_but_high"]],
    [{}, []],
  ])("%j is read as ours", (strategy, codes) => {
    expect(codesOf(shaped("4-4-2", strategy), game)).toEqual(codes);
  });

  test("are what evidence and the game's own rules see", () => {
    const customRules = {
      "club/bold": {
        layer: "strategy",
        kind: "strength",
        severity: "info",
        when: { mentality: "all-out" },
      },
    };
    const tactic = shaped("4-4-2", { mentality: "all-out", depth: "high" });
    expect(
      insightsOf(tactic, { ...game, customRules }).map(({ code, evidence }) => [
        code,
        evidence.fields,
      ]),
    ).toEqual([
      ["all_in", { mentality: "all-out", depth: "high" }],
      ["club/bold", { mentality: "all-out" }],
    ]);
  });

  test("are checked when declared", () => {
    const slider = (means) => ({ kind: "slider", default: 50, means });
    const fields = {
      a: slider({ hihg: {}, low: { lnie: "low", line: "lwo", crosses: 101 } }),
      b: slider({ low: { line: "low", tempo: "slow" } }),
    };
    expect(problemsOf(() => defineVocabulary({ builtInFields: ["tempo"], fields }))).toEqual([
      ["unknown_field", "fields.a.means.hihg", "high"],
      ["unknown_field", "fields.a.means.low.lnie", "line"],
      ["unknown_value", "fields.a.means.low.line", "low"],
      ["out_of_range", "fields.a.means.low.crosses", undefined],
      ["duplicate_id", "fields.b.means", undefined],
      ["duplicate_id", "fields.b.means", undefined],
    ]);
  });
});

describe("verdicts on players", () => {
  test("a shared weakness needs a demand, and names it", () => {
    const changes = { "LCB RCB": { long_passing: 0.5 } };
    expect(codesOf(withPlayers(changes), { league })).toEqual([]);
    expect(insightsOf(withPlayers(changes, { build_up: "direct" }), { league })).toMatchObject([
      { code: "weak_unit", evidence: { fields: { build_up: "direct" } } },
    ]);
  });

  test("praise cites no rating that is below normal", () => {
    const changes = {
      LCB: { passing: 0.9, composure: 0.9 },
      RCB: { passing: 0.8, composure: 0.55 },
    };
    const { strengths } = diagnose(withPlayers(changes, { build_up: "short", line: "high" }), {
      league,
    });
    const named = (code) => strengths.find((insight) => insight.code === code).evidence.players;
    expect(named("press_resistant").map(({ id }) => id)).toEqual(["LCB"]);
    expect(
      named("squad_fit").flatMap(({ ratings }) => ratings.map(({ value }) => value)),
    ).not.toContain(0.55);
  });
});
