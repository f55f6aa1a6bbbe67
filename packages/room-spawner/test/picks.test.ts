import { expect, it } from "vitest";
import { conditionOdds, createRun, defineTable, roomOdds, spawnRoom } from "../src/index.js";
import { faultsOf, ofKind, typesIn } from "./helpers.js";

const tableOf = (pick, entries, more) =>
  defineTable({
    vars: { depth: 1 },
    ...(more ?? { draw: { main: 1 } }),
    types: { a: {}, b: {}, c: { cap: 1 } },
    pools: { main: { pick, entries } },
  });
const meansOf = (table, options) =>
  Object.values(roomOdds(table, options).types).map(({ mean }) => mean);
const near = (...values) => values.map((value) => expect.closeTo(value, 12));

const entries = [
  { spawn: "a", chance: 0.5 },
  { spawn: "b", chance: "depth / 4", when: "depth < 9" },
  { spawn: "c" },
];

it("gives each entry on its own chance", () => {
  const table = tableOf("each", entries);
  expect(meansOf(table)).toEqual(near(0.5, 0.25, 1));
  expect(conditionOdds(table, { a: { atLeast: 1 }, b: { atLeast: 1 } }).chance).toBe(0.125);
  expect(meansOf(table, { vars: { depth: 8 } })).toEqual(near(0.5, 1, 1));
  const { events } = spawnRoom(table, { seed: 1, vars: { depth: 0 } });
  expect(ofKind(events, "left_out")).toMatchObject([{ label: "b", reason: "chance" }]);
});

it("gives the first entry whose condition holds and whose chance comes up", () => {
  const table = tableOf("first", entries);
  expect(meansOf(table)).toEqual(near(0.5, 0.125, 0.375));
  expect(meansOf(table, { vars: { depth: 9 } })).toEqual(near(0.5, 0, 0.5));
});

it("passes over a first entry that a cap leaves out", () => {
  const table = tableOf("first", [{ spawn: "c" }, { spawn: "a" }], { draw: { main: 3 } });
  expect(typesIn(spawnRoom(table, { seed: 1 }).room)).toEqual(["c", "a", "a"]);
});

it("picks one by weight among the entries whose chances come up", () => {
  const table = tableOf("one", [{ spawn: "a", weight: 3, chance: 0.5 }, { spawn: "b" }]);
  expect(meansOf(table)).toEqual(near(0.375, 0.625, 0));
});

it.each([
  // Both come, or one does and a second draw has one place left, or none does and that costs 1.
  ["each", [1 / 16, 5 / 16, 10 / 16]],
  ["first", [1 / 16, 6 / 16, 9 / 16]],
  ["one", [1 / 16, 6 / 16, 9 / 16]],
])("takes 1 from a count for a draw of %s that gives nothing", (pick, distribution) => {
  const halves = ["a", "b"].map((spawn) => ({ spawn, chance: 0.5 }));
  const { count, shortChance } = roomOdds(tableOf(pick, halves, { count: 2, pool: "main" }));
  expect([count.distribution, shortChance]).toEqual([near(...distribution), 0]);
});

it("rolls ranges and dice that read vars", () => {
  const spawn = { a: { min: "depth / 2", max: "depth" }, b: "dice(depth, 4)" };
  expect(meansOf(tableOf("one", [{ spawn }]), { vars: { depth: 5 } })).toEqual(near(3.5, 12.5, 0));
});

it("plays pools that nest 200 deep, and a drop of 1,500 entries", () => {
  const names = Array.from({ length: 1500 }, (_, index) => `item${index}`);
  const pools = { p199: { pick: "each", entries: names.map((spawn) => ({ spawn })) } };
  for (let level = 0; level < 199; level++)
    pools[`p${level}`] = { entries: [{ pool: `p${level + 1}` }] };
  const types = Object.fromEntries(names.map((name) => [name, {}]));
  const table = defineTable({ count: 1500, pool: "p0", types, pools });
  expect(typesIn(spawnRoom(table, { seed: 1 }).room)).toEqual(names);
});

it("stops a room whose own entries raise it past the limit", () => {
  const table = defineTable({
    vars: { draws: 1000, pack: 1 },
    draw: { main: "draws" },
    types: { a: {} },
    pools: { main: { entries: [{ spawn: { a: "pack" }, set: { draws: 1, pack: 1000 } }] } },
  });
  expect(faultsOf(() => spawnRoom(table, { seed: 1, run: createRun() }))).toEqual([
    "limit_exceeded at ",
  ]);
});
