import { describe, expect, it } from "vitest";
import { checkTable, classicTable, defineTable } from "../src/index.js";
import { faultTable } from "./helpers.js";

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

describe("a table with pools", () => {
  const problemsOf = (entry, more = {}) => {
    const table = defineTable({
      vars: { depth: 1, biome: "cave" },
      draw: { main: 2 },
      types: { rat: { when: "depth > -9 or biome == 'x'" }, orc: { cap: 2 } },
      pools: { main: { entries: [{ spawn: "rat" }, { spawn: "orc" }, entry] }, ...more },
    });
    return checkTable(table).problems.map(({ code, path }) => `${code} at ${path.join(".")}`);
  };

  it.each([
    { when: "depth >= 5000" },
    { when: "depth > 0.2 and depth < 0.3" },
    { when: "depth * 3 == 900" },
    { when: "biome == 'ice' and depth % 5 == 0" },
    { when: "biome != 'cave'" },
    { when: "depth / 100 == 20" },
    { when: "floor(depth / 7) * 3 == 90000" },
    { when: "depth * depth == 2" },
    { when: "depth % 5000 == 4999" },
    { when: "room * 2 - depth == 123455 and depth == 1" },
    { when: "depth > 7000", weight: "1 - abs(depth / 1000 - 16)" },
    { when: "room == 12 and since.orc > 3" },
    { spawn: { orc: "9 - depth" } },
  ])("lets be an entry that some values allow: %j", (entry) => {
    expect(problemsOf({ spawn: "rat", ...entry })).toEqual([]);
  });

  it.each([
    { when: "depth > 5 and depth < 3" },
    { when: "depth >= 12", weight: "10 - depth" },
    { when: "biome == 'ice' and biome == 'sea'" },
    { when: "room < 1" },
    { weight: 0 },
    { spawn: { orc: "1d2 + 2" } },
  ])("finds an entry that no values allow: %j", (entry) => {
    expect(problemsOf({ spawn: "rat", ...entry })).toEqual([
      "entry_never_allowed at pools.main.entries.2",
    ]);
  });

  it("finds an entry that the way to its pool rules out, and a pool with no way to it", () => {
    const deep = { entries: [{ spawn: "rat", when: "depth > 5" }, {}] };
    expect(problemsOf({ pool: "deep", when: "depth < 3" }, { deep })).toEqual([
      "entry_never_allowed at pools.deep.entries.0",
    ]);
    expect(problemsOf({}, { deep })).toEqual(["pool_never_drawn at pools.deep"]);
  });
});

it("finds a flood, by weights or from a pool", () => {
  const entries = [{ spawn: "fish", weight: 99 }, { spawn: "naiad" }];
  const types = { fish: { cap: 3 }, naiad: {} };
  const pooled = defineTable({ draw: { pond: 8 }, types, pools: { pond: { entries } } });
  for (const table of [faultTable("pond"), pooled]) {
    expect(checkTable(table).problems).toMatchObject([
      { code: "entry_floods", message: expect.stringMatching(/"naiad" has 1.0% .* takes 62.5%/) },
    ]);
  }
});

it("points from a weight of 0 to null", () => {
  expect(checkTable(faultTable("no-spiders")).problems).toMatchObject([
    { code: "zero_weight_appears", message: expect.stringContaining('"spider: null"') },
  ]);
});

it("finds a var that nothing reads", () => {
  const { problems } = checkTable(defineTable({ extends: classicTable, vars: { depth: 1 } }));
  expect(problems).toMatchObject([{ code: "var_never_read", path: ["vars", "depth"] }]);
});

it("says that it found no value, where it only searched", () => {
  expect(checkTable(faultTable("thief")).problems).toEqual([]);
  const types = { rat: {}, thief: { when: "gold * gold < 0" } };
  const { problems } = checkTable(defineTable({ vars: { gold: 0 }, count: 1, types }));
  expect(problems.map(({ message }) => message.split(".")[0])).toEqual([
    'A value of gold that allows "thief" was not found',
    '"thief" was not found in any new room',
  ]);
});
