import { checkTable } from "@oddsmith/room-spawner";
import { expect, it } from "vitest";
import { binLabel, binsOf, cryptTable, formatMean, mineTable } from "../src/rooms/index.js";

it.each([cryptTable, mineTable])("has sample table %# with no problems", (table) => {
  expect(checkTable(table)).toMatchObject({ problems: [], method: "exact" });
});

it.each([
  [[1], 4, ["0"]],
  [[0, 0, 0.5, 0.5], 4, ["2", "3"]],
  [[0.99999, 0.00001], 4, ["0", "1"]],
  [[0.999, 0, 0, 0, 0, 0.001], 4, ["0", "5"]],
  [[0.001, 0.001, 0.5, 0.496, 0.001, 0.001], 4, ["0–1", "2", "3", "4–5"]],
  [[0.2, 0.2, 0.2, 0.2, 0.2], 3, ["0–1", "2–3", "4"]],
])("bins %j into at most %i bars, and loses no chance", (distribution, most, labels) => {
  const bins = binsOf(distribution, most);
  expect(bins.map(binLabel)).toEqual(labels);
  expect(bins.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 12);
});

it.each([
  [1.234, 0, "1.23"],
  [0.00001, 0, "0.00001"],
  [0, 0.00003, "0.00 ±0.00003"],
])("words a mean of %d ±%d as %s", (mean, meanErrorBound, text) => {
  expect(formatMean({ mean, meanErrorBound })).toBe(text);
});
