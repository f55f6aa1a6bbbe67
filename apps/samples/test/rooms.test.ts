import { checkTable } from "@oddsmith/room-spawner";
import { expect, it } from "vitest";
import { binLabel, binsOf, cryptTable } from "../src/rooms/index.js";

it("has a sample table with no problems", () => {
  expect(checkTable(cryptTable)).toEqual({ problems: [], method: "exact" });
});

it.each([
  [[1], 4, ["0"]],
  [[0, 0, 0.5, 0.5], 4, ["2", "3"]],
  [[0.5, 0.498, 0.001, 0.001], 4, ["0", "1–3"]],
  [[0.2, 0.2, 0.2, 0.2, 0.2], 2, ["0–2", "3–4"]],
])("bins %j into at most %i bars, and loses no chance", (distribution, most, labels) => {
  const bins = binsOf(distribution, most);
  expect(bins.map(binLabel)).toEqual(labels);
  expect(bins.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 12);
});
