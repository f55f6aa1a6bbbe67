import { expect, test } from "vitest";
import { changeInChance, sweep, tune } from "../src/index.js";
import { predicted } from "./support.js";

const experiment = (at) => ({ at: (value) => ({ result: at(value) }), onProgress: undefined });

test("a sweep tries values with no rounding dust", () => {
  const valuesOf = (from, to, points) =>
    sweep(experiment(String), { from, to }, points).map(({ value }) => value);
  expect(valuesOf(0, 0.5, 6)).toEqual([0, 0.1, 0.2, 0.3, 0.4, 0.5]);
  expect(valuesOf(-0.1, 0.2, 4)).toEqual([-0.1, 0, 0.1, 0.2]);
});

test.each([
  ["above", 700, { reached: true, value: 700, from: 0 }],
  ["below", -35, { reached: true, value: -35, to: 10 }],
  ["out of reach", 5000, { reached: false, value: 10, to: 10 }],
])("tuning widens its range only to reach a goal that is %s", (_, goal, expected) => {
  const search = {
    step: 1,
    tolerance: 0,
    scan: 4,
    widest: { from: -1000, to: 1000 },
    missOf: ({ result }) => result - goal,
  };
  expect(tune(experiment(Number), { from: 0, to: 10 }, search)).toMatchObject(expected);
});

test("a comparison on the same dice is far closer than two on their own", () => {
  const coin = (odds) => ({
    start: (chance) => `${chance.flip(odds)}`,
    actions: () => [],
    key: String,
  });
  const changeOf = (keepsGames) => {
    const [before, after] = [0.5, 0.51].map((odds) =>
      predicted(coin(odds), { outcomeOf: String, keepsGames }, { stateLimit: 0 }),
    );
    return changeInChance(before, after, "true");
  };
  const [paired, apart] = [changeOf(true), changeOf(false)];
  expect(Math.abs(paired.value - 0.01)).toBeLessThan(paired.margin);
  expect(paired.margin).toBeLessThan(apart.margin / 5);
});
