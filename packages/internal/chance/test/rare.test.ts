import { expect, it } from "vitest";
import { formatRareChance } from "../src/index.js";

it.each([
  [0, "en", "0%"],
  [0.001, "en", "0.1%"],
  [1e-5, "en", "1 in 100,000"],
  [1 / 12_345, "pt-BR", "1 em 12.300"],
  [5e-324, "en", "<1 in 1,000,000,000,000"],
])("words a chance of %d in %s as %s", (chance, locale, text) => {
  expect(formatRareChance(chance, locale)).toBe(text);
});
