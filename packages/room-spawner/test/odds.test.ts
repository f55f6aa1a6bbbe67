import { expect, it } from "vitest";
import {
  classicTable,
  conditionOdds,
  defineTable,
  loadTable,
  roomOdds,
  sweepOdds,
} from "../src/index.js";
import { faultsOf, faultTable, fixture } from "./helpers.js";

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
  const odds = roomOdds(defineTable({ extends: classicTable, count: 10_000 }), { samples: 5 });
  expect(odds).toMatchObject({ method: "sampled", count: { mean: expect.closeTo(10_000, 7) } });
  expect(odds.types.fly.meanErrorBound).toBe(0);
});

const references = Object.values(JSON.parse(fixture("tables.json"))).flat();
const tableNamed = (name) => loadTable(references.find((each) => each.name === name).table);

it.each(references)("matches the reference for $name", ({ table, rooms, vars, types }) => {
  const odds = roomOdds(loadTable(table), { rooms, vars });
  expect(odds.method).toBe("exact");
  for (const [name, { mean, distribution }] of Object.entries(types)) {
    const found = odds.types[name];
    expect(found.mean).toBeCloseTo(mean, 10);
    expect(found.atLeastOne).toBeCloseTo(1 - distribution[0], 10);
    expect(found.distribution.length).toBeLessThanOrEqual(distribution.length);
    distribution.forEach((chance, value) => {
      expect(found.distribution[value] ?? 0).toBeCloseTo(chance, 10);
    });
  }
});

it("gives the wait under pity, exactly or from samples", () => {
  let [waiting, mean] = [1, 0];
  for (let pull = 1; pull <= 90; pull++) {
    mean += waiting;
    waiting *= 1 - Math.min(1, 0.006 + 0.06 * Math.max(0, pull - 73));
  }
  const waitOf = (options) => roomOdds(tableNamed("pity"), options).types.star.wait;
  const exact = { mean: expect.closeTo(mean, 10), meanErrorBound: 0, p50: 76, p90: 80, p99: 83 };
  expect(waitOf({ rooms: 90 })).toEqual(exact);
  expect(waitOf({ rooms: 2 })).toEqual(exact);
  expect(waitOf({ rooms: 78, stateLimit: 0, samples: 500 })).toMatchObject({
    mean: null,
    p90: null,
  });
  const sampled = waitOf({ rooms: 90, stateLimit: 0, samples: 500 });
  expect(Math.abs(sampled.mean - mean)).toBeLessThan(sampled.meanErrorBound);
});

it("gives a wait far past the run, where every room is alike", () => {
  const { atLeastOne, wait } = roomOdds(faultTable("rare"), { rooms: 2 }).types.dragon;
  expect(atLeastOne).toEqual(exactly(1 - 0.99999 ** 2));
  expect(wait).toMatchObject({ mean: expect.closeTo(100_000, 4), p50: 69_315, p99: 460_515 });
});

it("never gives a sampled mean as 0 ± 0", () => {
  const { dragon } = roomOdds(faultTable("rare"), { stateLimit: 0, samples: 100 }).types;
  expect(dragon).toMatchObject({ mean: 0, meanErrorBound: 0.03 });
});

it("does not call a full room short", () => {
  const table = defineTable({ count: 1, types: { a: { cap: 1, guaranteed: 2 } } });
  expect(roomOdds(table)).toMatchObject({ shortChance: 0, capHitChance: 1 });
});

it("gives the chance of a condition over a run", () => {
  const condition = { rat: { atLeast: 5 }, gnoll: { atMost: 1 } };
  expect(conditionOdds(tableNamed("a bag"), condition, { rooms: 8 }).chance).toEqual(exactly(0.2));
});

it("sweeps a var", () => {
  const types = { rat: { weight: "4 - depth" }, orc: { weight: "depth", when: "hard" } };
  const table = defineTable({ vars: { depth: 1, hard: false }, count: "depth", types });
  const sweep = (options) => sweepOdds(table, { vary: "depth", from: 1, to: 4, ...options });
  const rats = sweep({ vars: { hard: true } }).map(({ value, types }) => [value, types.rat.mean]);
  expect(rats).toEqual([0.75, 1, 0.75, 0].map((mean, index) => [index + 1, exactly(mean)]));
  expect(sweep({ points: 3 }).map(({ value }) => value)).toEqual([1, 2.5, 4]);
  expect(faultsOf(() => sweep({ vary: "dept" }))).toEqual(["unknown_var at vars.dept"]);
  expect(faultsOf(() => sweep({ to: 1e9 }))).toEqual(["limit_exceeded at to"]);
});
