import { expect, it } from "vitest";
import { readTable } from "../src/yaml.js";

it("keeps the names in a YAML table as they were typed", () => {
  const { types } = readTable(`
count: 1
groups: { 1.0: { cap: 1 } }
types:
  007: { weight: 1.0, groups: [1.0], replacements: [1e3], stats: { pool: 010 } }
  1e3: {}`);
  expect(types["007"]).toMatchObject({
    weight: 1,
    groups: ["1.0"],
    replacements: ["1e3"],
    stats: { pool: 10 },
  });
});
