import { describe, expect, it } from "vitest";
import {
  createRng,
  deriveSeed,
  enumerate,
  formatBounds,
  formatChance,
  formatSampledChance,
  sampling,
  weighted,
} from "../src/index.js";

const coded = (code) => expect.objectContaining({ code });

describe("createRng", () => {
  it("keeps its stream for good", () => {
    const rng = createRng(1);
    expect([rng(), rng(), createRng(deriveSeed("run", 7))()]).toMatchInlineSnapshot(`
      [
        0.3558889542420426,
        0.7252835330669793,
        0.49146642231215254,
      ]
    `);
  });

  it("takes a number and its text as one seed", () => {
    expect(createRng(42)()).toBe(createRng("42")());
  });

  it("continues from a state that went through JSON", () => {
    const rng = createRng("save");
    rng();
    const resumed = createRng(JSON.parse(JSON.stringify(rng.state())));
    expect([resumed(), resumed()]).toEqual([rng(), rng()]);
  });

  it("spreads the first draws of neighboring seeds evenly", () => {
    const tenths = Array(10).fill(0);
    for (let seed = 0; seed < 20_000; seed++) tenths[Math.floor(createRng(seed)() * 10)] += 1;
    for (const count of tenths) expect(Math.abs(count - 2000)).toBeLessThan(170);
  });

  it("refuses what is neither a seed nor a state", () => {
    expect(() => createRng(Number.NaN)).toThrow(coded("invalid_seed"));
    expect(() => createRng(undefined)).toThrow(coded("invalid_seed"));
    expect(() => createRng([0, 0, 0, 0])).toThrow(coded("invalid_rng_state"));
    expect(() => createRng([1, 2, 3.5, 4])).toThrow(coded("invalid_rng_state"));
  });

  it("derives different seeds for parts that join to the same text", () => {
    expect(deriveSeed("1", "2/3")).not.toBe(deriveSeed("1/2", "3"));
  });
});

describe("one rule, played and predicted", () => {
  const coin = weighted([
    ["heads", 3],
    ["edge", 0],
    ["tails", 1],
  ]);
  const retryOnTails = (chance) => (chance.pick(coin) === "heads" ? "first" : chance.pick(coin));

  it("lists every branch with its chance", () => {
    expect(enumerate(retryOnTails)).toEqual([
      { result: "first", chance: 3 / 4 },
      { result: "heads", chance: 3 / 16 },
      { result: "tails", chance: 1 / 16 },
    ]);
    expect(enumerate(() => "certain")).toEqual([{ result: "certain", chance: 1 }]);
  });

  it("maps draws to outcomes in order", () => {
    const picks = [0, 0.74, 0.75, 0.99].map((draw) => sampling(() => draw).pick(coin));
    expect(picks).toEqual(["heads", "heads", "tails", "tails"]);
  });

  it("refuses a generator that leaves [0, 1)", () => {
    expect(() => sampling(() => 1).pick(coin)).toThrow(coded("invalid_draw"));
  });
});

it("never rounds a chance to 0% or 100%", () => {
  const shown = [0, 1e-9, 0.4004, 0.99999, 1].map((chance) => formatChance(chance));
  expect(shown).toEqual(["0%", "<0.1%", "40.0%", ">99.9%", "100%"]);
  expect(formatChance(0.125, 1, "pt-BR")).toBe("12,5%");
  expect([0.01 - 1e-17, 0.99 + 1e-15].map((sum) => formatChance(sum, 0))).toEqual(["1%", "99%"]);
});

it("rounds bounds outward, and never shows a sample as certain", () => {
  expect(formatBounds({ min: 0.12389, max: 0.45611 })).toBe("12.3%–45.7%");
  expect(formatBounds({ min: 0.5, max: 0.5 })).toBe("50.0%");
  expect([0, 1].map((chance) => formatSampledChance(chance))).toEqual(["<0.1%", ">99.9%"]);
});
