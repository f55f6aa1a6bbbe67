import { expect, it } from "vitest";
import { classicTable, defineTable, fitWeights, loadTable, roomOdds } from "../src/index.js";
import { faultsOf, faultTable } from "./helpers.js";

function meansWith(table, weights) {
  const types = Object.fromEntries(
    Object.entries(weights).map(([name, weight]) => [name, { weight }]),
  );
  const odds = roomOdds(loadTable({ extends: table, types }));
  return Object.fromEntries(Object.entries(odds.types).map(([name, { mean }]) => [name, mean]));
}

it.each([
  [classicTable, { phantom: 1.5 }],
  [classicTable, { phantom: 1.99, fly: 1.5 }],
  [classicTable, { fly: 2.5, spider: 1.5, shooter: 1, phantom: 0.5 }],
  [faultTable("wolves"), { wolf: 3 }],
  [faultTable("rare"), { dragon: 0.5 }],
  [faultTable("no-spiders"), { spider: 2 }],
])("%#: finds weights that give the means, past caps and packs", (table, means) => {
  const { reached, weights, obstacles } = fitWeights(table, { means });
  expect([reached, obstacles]).toEqual([true, []]);
  const found = meansWith(table, weights);
  for (const [name, mean] of Object.entries(means)) expect(found[name]).toBeCloseTo(mean, 4);
});

const boss = defineTable({ count: 3, types: { rat: {}, boss: { guaranteed: 1 } } });

it.each([
  [classicTable, { phantom: 3 }, "held_by_cap", 2],
  [classicTable, { fly: 6 }, "held_by_size", 5.5],
  [boss, { boss: 0.5 }, "held_by_guarantee", 1],
  [faultTable("pond"), { naiad: 0.1 }, "held_by_others", 5],
])("%#: gives the nearest, and what stands in the way", (table, means, code, nearest) => {
  const fit = fitWeights(table, { means });
  expect(fit).toMatchObject({ reached: false, obstacles: [{ code }] });
  expect(meansWith(table, fit.weights)[Object.keys(means)[0]]).toBeCloseTo(nearest, 3);
});

it("scales the entries of a type over a run, and keeps a formula's shape", () => {
  const entries = [{ spawn: "gem", weight: "depth" }, { weight: 6 }];
  const table = defineTable({
    vars: { depth: 1 },
    draw: { main: 1 },
    types: { gem: {} },
    pools: { main: { entries } },
  });
  expect(fitWeights(table, { means: { gem: 4 }, rooms: 10, vars: { depth: 2 } })).toMatchObject({
    reached: true,
    weights: { gem: 4 },
    changes: [
      { path: ["pools", "main", "entries", 0, "weight"], from: "depth", to: "2 * (depth)" },
    ],
  });
});

it("blames no part of the table for what samples could not find", () => {
  const options = { means: { naiad: 0.1 }, stateLimit: 0, samples: 30 };
  expect(fitWeights(faultTable("pond"), options).obstacles).toMatchObject([{ code: "not_found" }]);
});

it("fits within the error of samples, past the state limit", () => {
  const fit = fitWeights(classicTable, { means: { phantom: 1.5 }, stateLimit: 0, samples: 2000 });
  expect(fit).toMatchObject({ method: "sampled", reached: true });
  expect(meansWith(classicTable, fit.weights).phantom).toBeCloseTo(1.5, 1);
});

it.each([
  [{}, "missing_field at means"],
  [{ phantm: 1 }, "unknown_type at means.phantm"],
  [{ fly: -1 }, "out_of_range at means.fly"],
])("refuses the means %j", (means, fault) => {
  expect(faultsOf(() => fitWeights(classicTable, { means }))).toEqual([fault]);
});
