import { expect, test } from "vitest";
import { partsReading } from "../src/index.js";

test.each([
  ["round == 1", [[1, 0, 0]]],
  ["hp < 5 and round % 2 == 1", [[1, 0, 1]]],
  ["2d6 + min(round, 2) * hp", [[1, 2, 2]]],
  ["chance(round / 4) ? hp : 0", [[0.25, 0.5, 0.75]]],
  ["hp > 0 ? 2 / (round - 2) : 0", [[-2, Number.NaN, 2]]],
  ["round(hp / 2) + 1", []],
])("the parts of %s that read only the round", (text, values) => {
  expect(partsReading(text, "round").map((part) => [1, 2, 3].map(part))).toEqual(values);
});
