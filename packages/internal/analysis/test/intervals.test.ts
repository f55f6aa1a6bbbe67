import { expect, test } from "vitest";
import { meanInterval, pairedInterval, wilsonInterval } from "../src/index.js";

const factorial = (n) => (n < 2 ? 1 : n * factorial(n - 1));

/** The exact chance that the interval holds the true difference, over every table of 20 pairs. */
function coverage(chances) {
  const truth = chances[1] - chances[2];
  let covered = 0;
  for (let both = 0; both <= 20; both++) {
    for (let onlyFirst = 0; both + onlyFirst <= 20; onlyFirst++) {
      for (let onlySecond = 0; both + onlyFirst + onlySecond <= 20; onlySecond++) {
        const counts = { both, onlyFirst, onlySecond, neither: 20 - both - onlyFirst - onlySecond };
        const { low, high } = pairedInterval(counts);
        if (truth < low || truth > high) continue;
        const terms = Object.values(counts).map((n, cell) => chances[cell] ** n / factorial(n));
        covered += terms.reduce((product, term) => product * term, factorial(20));
      }
    }
  }
  return covered;
}

test.each([
  [[0.25, 0.25, 0.25, 0.25]],
  [[0.2, 0.6, 0, 0.2]],
  [[0.45, 0.08, 0.02, 0.45]],
  [[0.9, 0.1, 0, 0]],
  [[0.01, 0.04, 0.3, 0.65]],
])("a paired interval covers the truth of %j about 19 times in 20", (chances) => {
  expect(coverage(chances)).toBeGreaterThan(0.93);
});

test("shared luck narrows a difference, though never to nothing", () => {
  const { low, high } = pairedInterval({ both: 50, onlyFirst: 0, onlySecond: 0, neither: 50 });
  expect(low).toBeCloseTo(-high);
  expect(high).toBeGreaterThan(0.01);
  expect(high).toBeLessThan((wilsonInterval(50, 100).high - 0.5) / 4);
});

test.each([
  [2, 12.706],
  [8, 2.365],
  [20, 2.093],
  [100, 1.984],
])("a mean of %i values takes Student's %f", (count, quantile) => {
  const values = Array.from({ length: count }, (_, index) => (index % 2 ? 110 : 90));
  const { low, high } = meanInterval(values);
  expect((high - 100) / (10 / Math.sqrt(count - 1))).toBeCloseTo(quantile, 2);
  expect(low).toBeCloseTo(200 - high);
});

test("one value gives no interval, and equal ones leave room for what was not seen", () => {
  expect([meanInterval([1]), meanInterval(Array(30).fill(0))]).toEqual([
    null,
    { low: -0.1, high: 0.1 },
  ]);
});
