import { describe, expect, it } from "vitest";
import { createRng, enumerate, oddsOf, sampling, weighted } from "../src/index.js";

const coded = (code) => expect.objectContaining({ code });

function chancesOf(rule) {
  const { values, weights } = oddsOf(rule);
  return new Map(values.map((value, index) => [value, weights[index]]));
}

const rolled = (formula) => chancesOf((chance) => chance.roll(formula));
const expected = (odds, of) =>
  [...odds].reduce((sum, [value, chance]) => sum + chance * of(value), 0);

describe("dice", () => {
  it.each([
    [1, 20],
    [3, 6],
    [100, 100],
  ])("%id%i has the mean and variance of its closed form", (count, sides) => {
    const odds = rolled(`${count}d${sides}`);
    const mean = (count * (sides + 1)) / 2;
    expect(odds.size).toBe(count * (sides - 1) + 1);
    expect(expected(odds, (sum) => sum) / mean).toBeCloseTo(1, 10);
    const variance = (count * (sides ** 2 - 1)) / 12;
    expect(expected(odds, (sum) => (sum - mean) ** 2) / variance).toBeCloseTo(1, 10);
  });

  it("gives advantage and disadvantage their closed forms", () => {
    const [high, low] = [rolled("2d20kh1"), rolled("2d20kl1")];
    for (let face = 1; face <= 20; face++) {
      expect(high.get(face)).toBeCloseTo((2 * face - 1) / 400, 14);
      expect(low.get(face)).toBeCloseTo((41 - 2 * face) / 400, 14);
    }
    expect(expected(rolled("4d6kh3"), (sum) => sum)).toBeCloseTo(15_869 / 1296, 12);
    expect(expected(rolled("100d10kh50"), () => 1)).toBeCloseTo(1, 10);
  });

  it.each(["3d4", "4d4kh2", "5d3kl3"])("plays %s with the odds that it predicts", (formula) => {
    const sides = Number(formula[2]);
    const die = weighted(Array.from({ length: sides }, (_, face) => [(face + 0.5) / sides, 1]));
    const played = chancesOf((chance) => sampling(() => chance.pick(die)).roll(formula));
    const predicted = rolled(formula);
    expect([...played.keys()].sort()).toEqual([...predicted.keys()].sort());
    for (const [sum, chance] of played) expect(predicted.get(sum)).toBeCloseTo(chance, 14);
  });

  it("branches once for each sum, and tells of faces only in play", () => {
    expect(enumerate((chance) => chance.roll("10d6 + 1"))).toHaveLength(51);
    const rolls = [];
    const total = sampling(createRng(1), (roll) => rolls.push(roll)).roll("3d6kh2 + 1");
    expect(rolls).toEqual([
      { dice: "3d6kh2", faces: [3, 5, expect.any(Number)], total: total - 1 },
    ]);
  });
});

it("flips and picks by name", () => {
  const odds = chancesOf(
    (chance) => chance.flip(0.8) && chance.pick({ tank: 3, bard: 0, mage: 1 }),
  );
  expect([...odds]).toEqual([
    ["tank", expect.closeTo(0.6, 14)],
    ["mage", expect.closeTo(0.2, 14)],
    [false, expect.closeTo(0.2, 14)],
  ]);
  expect(enumerate((chance) => chance.flip(1))).toEqual([{ result: true, chance: 1 }]);
});

it.each([
  [(chance) => chance.flip(90), "out_of_range"],
  [(chance) => chance.flip(), "out_of_range"],
  [(chance) => chance.pick({ a: 0 }), "invalid_weights"],
  [(chance) => chance.pick({ a: 1, b: -1 }), "invalid_weights"],
  [(chance) => chance.pick(["a", "b"]), "wrong_type"],
  [(chance) => chance.roll("2d6 + atk"), "unknown_name"],
  [(chance) => chance.roll(), "wrong_type"],
])("refuses bad question %# in play and in prediction", (rule, code) => {
  expect(() => rule(sampling(createRng(1)))).toThrow(coded(code));
  expect(() => enumerate(rule)).toThrow(coded(code));
});

it.each([
  [(chance) => Array.from({ length: 30 }, () => chance.flip(0.5)).length, "branch_limit"],
  [
    (chance) => {
      while (chance.flip(0.5));
    },
    "branch_limit",
  ],
  [(chance) => chance.draw((rng) => rng()), "raw_draw"],
])("gives up on listing rule %#", (rule, reason) => {
  expect(() => oddsOf(rule)).toThrow(expect.objectContaining({ code: "limit_exceeded", reason }));
});
