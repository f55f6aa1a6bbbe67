import { describe, expect, it } from "vitest";
import { checkTable, classicTable, conditionOdds, defineTable, roomOdds } from "../src/index.js";
import { faultsOf } from "./helpers.js";

const exactly = (value) => expect.closeTo(value, 14);

it("gives the classic fractions", () => {
  expect(roomOdds(classicTable)).toMatchObject({
    method: "exact",
    errorBound: 0,
    stage: "before_placement",
    capHitChance: exactly(9295 / 65536),
    shortChance: 0,
    types: {
      phantom: {
        mean: exactly((24327 + 2 * 27034) / 65536),
        distribution: [14175, 24327, 27034].map((rooms) => exactly(rooms / 65536)),
      },
    },
    count: { mean: exactly(5.5) },
  });
});

it("gives the chance of a condition on types and groups", () => {
  const types = { a: { groups: ["both"] }, b: { groups: ["both"] }, c: {} };
  const table = defineTable({ count: 3, types, groups: { both: {} } });
  const chanceOf = (condition) => conditionOdds(table, condition).chance;
  expect(chanceOf({ a: { atLeast: 2 }, b: { atLeast: 1 } })).toEqual(exactly(3 / 27));
  expect(chanceOf({ both: { atLeast: 3 }, a: { atMost: 1 } })).toEqual(exactly(4 / 27));
  expect(chanceOf({ a: { atLeast: 1e9 } })).toBe(0);
  expect(faultsOf(() => chanceOf({ d: {} }))).toEqual(["unknown_type at d"]);
  expect(faultsOf(() => chanceOf({ a: 2 }))).toEqual(["wrong_type at a"]);
});

it("samples past the state limit, with error bars that hold the truth", () => {
  const odds = roomOdds(classicTable, { stateLimit: 3, samples: 10_000 });
  const truth = roomOdds(classicTable);
  expect(odds).toMatchObject({
    method: "sampled",
    samples: 10_000,
    errorBound: expect.closeTo(0.0098, 4),
  });
  expect(Math.abs(odds.capHitChance - truth.capHitChance)).toBeLessThan(odds.errorBound);
  const { mean, meanErrorBound } = odds.types.fly;
  expect(Math.abs(mean - truth.types.fly.mean)).toBeLessThan(meanErrorBound);
  expect(roomOdds(classicTable, { stateLimit: 3, samples: 10_000 })).toEqual(odds);
});

it("samples rooms whose distributions are too long to push through their states", () => {
  const odds = roomOdds(defineTable({ extends: classicTable, count: 3000 }), { samples: 5 });
  expect(odds).toMatchObject({ method: "sampled", count: { mean: 3000 } });
});

describe("checkTable", () => {
  it.each([
    [classicTable, []],
    [{ count: 2, types: { a: {}, b: { weight: 0 } } }, ["warning type_never_appears"]],
    [{ budget: 2, types: { a: {}, b: { cost: 3 } } }, ["warning type_never_appears"]],
    [{ count: 2, types: { a: { cap: 2 } } }, ["warning cap_never_binds"]],
    [{ count: 3, types: { a: { cap: 2 } } }, ["warning room_ends_short"]],
    [{ count: 1, types: { a: { guaranteed: 2 } } }, ["warning guarantees_overflow"]],
    [{ count: 3, types: { a: { cap: 1, guaranteed: 2 }, b: {} } }, ["error guarantee_breaks_cap"]],
    [{ budget: { min: 1, max: 4 }, types: { a: { cost: 3 } } }, ["warning budget_fits_nothing"]],
    [
      { budget: 2, types: { a: { cost: 3 } } },
      ["error budget_fits_nothing", "warning type_never_appears"],
    ],
  ])("finds the problems of table %#", (definition, expected) => {
    const { problems } = checkTable(defineTable(definition));
    expect(problems.map(({ severity, code }) => `${severity} ${code}`)).toEqual(expected);
  });

  it("does not claim more than its samples show", () => {
    const table = defineTable({ count: 1, types: { a: {}, rare: { weight: 1e-9 } } });
    expect(checkTable(table).problems).toEqual([]);
    expect(checkTable(table, { stateLimit: 0, samples: 1000 })).toMatchObject({
      method: "sampled",
      problems: [{ message: '"rare" never appears in 1,000 sampled rooms.' }],
    });
  });
});
