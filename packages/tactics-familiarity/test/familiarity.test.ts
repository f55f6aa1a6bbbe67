import { CELLS, formationSlots, PITCH, STRATEGY_FIELDS } from "@oddsmith/tactic";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  createExperience,
  defineFields,
  explainFamiliarity,
  familiarityOf,
  MODIFIER_RANGES,
  matchModifiers,
  recordMatch,
  recordTraining,
} from "../src/index.js";
import { afterMatches, anyTactic, edited, press, problemOf, SEEDED, withSlots } from "./clubs.js";

const overall = (club, tactic = press) => familiarityOf(club, tactic).overall;
const featureOf = (club, tactic, key) =>
  explainFamiliarity(club, tactic).features.find((feature) => feature.key === key);
const sum = (values) => values.reduce((total, value) => total + value, 0);
const master = afterMatches(200);

describe("what a player can count on", () => {
  test("a new tactic starts low but above zero, the same each time for one club", () => {
    const { features } = explainFamiliarity(createExperience("lume"), press);
    expect(features.filter(({ familiarity: f }) => f < 0.05 || f > 0.15)).toEqual([]);
    expect(overall(createExperience(7))).toBe(overall(createExperience("7")));
    expect(overall(createExperience("lume"))).not.toBe(overall(createExperience("nova")));
  });

  test.each([
    [5, 0.55],
    [10, 0.78],
    [20, 0.94],
  ])("%i full matches give about %f", (matches, level) => {
    expect(Math.abs(overall(afterMatches(matches)) - level)).toBeLessThan(0.01);
  });

  test("training and matches raise familiarity noticeably, and in balance", () => {
    const club = withSlots(createExperience("lume"), press);
    expect(overall(recordMatch(club, press)) - overall(club)).toBeGreaterThan(0.1);
    expect(overall(recordTraining(club)) - overall(club)).toBeGreaterThan(0.025);
    expect(overall(recordTraining(club, { days: 4 }))).toBe(overall(recordMatch(club, press)));
  });

  test("changing one strategy field costs in proportion: at most 5 points", () => {
    const costs = Object.entries(STRATEGY_FIELDS).flatMap(([name, { values = [0, 100] }]) =>
      values.map((value) => overall(master) - overall(master, edited(press, { [name]: value }))),
    );
    expect(Math.max(...costs)).toBeLessThanOrEqual(0.05);
    expect(Math.max(...costs)).toBeGreaterThan(0.03);
  });

  test("moving one player within his sector costs at most 12 points", () => {
    const slots = formationSlots("4-3-3");
    const costs = slots.flatMap((slot) =>
      CELLS.filter((cell) => PITCH[cell].sector === PITCH[slot.cell].sector).map((cell) => {
        const formation = slots.map((other) => (other === slot ? { cell } : other));
        return overall(master) - overall(master, { ...press, formation });
      }),
    );
    expect(Math.max(...costs)).toBeLessThanOrEqual(0.12);
    expect(Math.max(...costs)).toBeGreaterThan(0.1);
  });

  test("values trained in another tactic stay familiar when reused", () => {
    const next = { formation: "4-2-3-1", strategy: { pressing: "intense", line: "low" } };
    const level = (key) => featureOf(master, next, key).familiarity;
    expect(level("strategy.pressing=intense")).toBeCloseTo(1);
    expect(level("formation.sectors=4-3-3")).toBeCloseTo(1);
    expect(level("strategy.line=low")).toBeLessThan(0.15);
  });

  test("an unsaved edit has its familiarity at once, and the club is left as it was", () => {
    const club = withSlots(afterMatches(10), press);
    const saved = JSON.stringify(club);
    expect(overall(club, edited(press, { tempo: "fast" }))).toBeLessThan(overall(club));
    expect(JSON.stringify(club)).toBe(saved);
  });

  test("familiarity is repetition alone: not roles, players, slot order or sense", () => {
    const player = { id: "1", name: "Ana" };
    const formation = formationSlots("4-3-3").map((slot) => ({ ...slot, role: "target", player }));
    expect(overall(master, { ...press, formation: formation.reverse() })).toBe(overall(master));
    const absurd = { formation: "0-0-10", strategy: { block_height: "high", line: "low" } };
    expect(overall(afterMatches(20, absurd), absurd)).toBeGreaterThan(0.93);
  });
});

describe("sliders", () => {
  const cost = (from, to) => {
    const trained = edited(press, { crosses: from });
    const club = afterMatches(200, trained);
    return overall(club, trained) - overall(club, edited(press, { crosses: to }));
  };

  test.each([
    [66, 67],
    [67, 66],
    [34, 33],
    [33, 34],
  ])("%i to %i costs far less than 0 to 100", (from, to) => {
    expect(cost(from, to)).toBeGreaterThan(0);
    expect(cost(from, to)).toBeLessThan(cost(0, 100) / 10);
  });

  test("a move within a band is free, and credit from the next band runs out", () => {
    expect(cost(34, 66)).toBe(0);
    expect(cost(50, 72)).toBeLessThan(cost(50, 76));
    expect(cost(50, 77)).toBe(cost(50, 100));
  });
});

describe("explaining", () => {
  test("keys are as saves store them", () => {
    const { features } = explainFamiliarity(master, edited(press, { crosses: 80 }));
    expect(features.map(({ key }) => key)).toEqual(
      expect.arrayContaining([
        "formation.sectors=4-3-3",
        "formation.shape=GK-LB-LCB-RCB-RB-LCM-CM-RCM-LW-RW-ST",
        "formation.cell=LW",
        "strategy.pressing=intense",
        "strategy.crosses=high",
      ]),
    );
  });

  test("weights are 0.65 to 0.35, then 0.3, 0.3 and 0.4, and double for a core field", () => {
    const { features, ...axes } = explainFamiliarity(afterMatches(3), { formation: "4-4-2" });
    const weightOf = (part) => sum(features.filter((f) => f.name === part).map((f) => f.weight));
    expect(axes.overall).toBeCloseTo(0.65 * axes.strategy + 0.35 * axes.formation, 12);
    expect(["sectors", "shape", "cell", "pressing", "tempo"].map(weightOf)).toEqual(
      [0.3, 0.3, 0.4, 2 / 32, 1 / 32].map((weight) => expect.closeTo(weight, 12)),
    );
  });

  test("the shares of any tactic add up to its axes", () => {
    const check = (played, tactic) => {
      const club = afterMatches(4, played);
      const { features, ...axes } = explainFamiliarity(club, tactic);
      const formation = features.filter(({ axis }) => axis === "formation");
      expect(axes).toEqual(familiarityOf(club, tactic));
      expect(sum(features.map((f) => f.contribution))).toBeCloseTo(axes.overall, 12);
      expect(sum(features.map((f) => f.missing))).toBeCloseTo(1 - axes.overall, 12);
      expect(sum(formation.map((f) => f.weight * f.familiarity))).toBeCloseTo(axes.formation, 12);
    };
    fc.assert(fc.property(anyTactic, anyTactic, check), SEEDED);
  });
});

describe("settings", () => {
  test("the curve and the weights can be changed", () => {
    const settings = { halfLife: 2, baseline: { min: 0, max: 0 }, weights: { strategy: 1 } };
    expect(overall(afterMatches(2, press, settings), { ...press, formation: "1-9" })).toBeCloseTo(
      0.5,
      12,
    );
  });

  test("a team's own fields are features like any other", () => {
    const fields = defineFields({
      corners: { kind: "choice", values: ["short", "far"], default: "far", core: true },
      ["__proto__"]: { kind: "slider", default: 90 },
    });
    const club = afterMatches(5, edited(press, { corners: "short" }), { fields });
    expect(club.exposure).toMatchObject({
      "strategy.corners=short": 5,
      "strategy.__proto__=high": 5,
    });
    expect(featureOf(club, press, "strategy.corners=far")).toMatchObject({
      exposure: 0,
      weight: 2 / 35,
    });
  });

  test("only the fields that a game has are features, and its roles and positions are known", () => {
    const game = { builtInFields: ["line"], roles: { libero: {} }, positions: { SW: "CB" } };
    const tactic = { formation: [{ cell: "SW", role: "libero" }] };
    const { features } = explainFamiliarity(createExperience("lume", game), tactic);
    expect(features.slice(2).map(({ key, weight }) => [key, weight])).toEqual([
      ["formation.cell=CB", 0.4],
      ["strategy.line=mid", 1],
    ]);
  });

  test.each([
    [{ halflife: 3 }, "unknown_field"],
    [{ halfLife: 0 }, "out_of_range"],
    [{ baseline: { min: 0.3, max: 0.2 } }, "out_of_range"],
    [{ weights: { sectors: 0, shape: 0, cells: 0 } }, "out_of_range"],
    [{ fields: { tempo: { kind: "slider", default: 1 } } }, "duplicate_id"],
  ])("refuses %j", (settings, code) => {
    expect(problemOf(() => createExperience("lume", settings)).code).toBe(code);
  });
});

describe("modifiers", () => {
  test.each([
    [0, [0.94, 0.97, 1.15]],
    [0.75, [1, 1, 1]],
    [1, [1.02, 1.01, 0.95]],
  ])("at %f", (familiarity, expected) => {
    expect(Object.values(matchModifiers(familiarity))).toEqual(expected);
  });

  test("each moves the way that it states", () => {
    for (const [name, { better }] of Object.entries(MODIFIER_RANGES)) {
      const values = [0, 0.3, 0.7, 0.8, 1].map((level) => matchModifiers(level)[name]);
      expect(values).toEqual(values.toSorted((a, b) => (better === "higher" ? a - b : b - a)));
    }
  });

  test("a club's settings move their ends and their neutral point", () => {
    const modifiers = { neutral: 0.5, execution: { unfamiliar: 0.8 } };
    const club = createExperience("lume", { modifiers });
    expect([0, 0.5, 1].map((level) => matchModifiers(level, club).execution)).toEqual([
      0.8, 1, 1.02,
    ]);
  });

  test("a percentage is refused", () => {
    expect(problemOf(() => matchModifiers(75)).code).toBe("out_of_range");
  });
});
