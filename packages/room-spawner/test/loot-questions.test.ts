import { describe, expect, it } from "vitest";
import { collectOdds, loadTable, roomOdds, totalOdds } from "../src/index.js";

const near = (value, digits = 9) => expect.closeTo(value, digits);
const numbered = (count) => Array.from({ length: count }, (_, index) => `item${index}`);

/** A chest of so many draws among items of these weights. */
function chestOf(weights, draws, pool = {}) {
  const names = numbered(weights.length);
  return loadTable({
    draw: { items: draws },
    types: Object.fromEntries(names.map((name) => [name, {}])),
    pools: {
      items: { ...pool, entries: names.map((spawn, at) => ({ spawn, weight: weights[at] })) },
    },
  });
}

const gacha = loadTable({
  draw: { pull: 1 },
  groups: { rare: {} },
  types: { featured: { groups: ["rare"] }, standard: { groups: ["rare"] } },
  pools: {
    pull: {
      entries: [
        { pool: "rare", weight: "6 + 60 * max(0, since.rare - 72)" },
        { weight: "994 - 60 * max(0, since.rare - 72)" },
      ],
    },
    rare: {
      entries: [
        { spawn: "featured" },
        { spawn: "standard", when: "since.standard >= since.featured" },
      ],
    },
  },
});

describe("a set", () => {
  it("of twenty equal items is exact", () => {
    const odds = collectOdds(chestOf(Array(20).fill(1), 3), "all", { rooms: 20 });
    expect(odds).toMatchObject({ method: "exact", chance: near(0.3606052, 7) });
  });

  it("waits as long as the coupon collector", () => {
    const harmonic = numbered(20).reduce((sum, _, at) => sum + 1 / (at + 1), 0);
    const { chance, wait } = collectOdds(chestOf(Array(20).fill(1), 1), "all", { rooms: 19 });
    expect(chance).toBe(0);
    expect(wait).toMatchObject({ mean: near(20 * harmonic, 7), meanErrorBound: 0, p50: 67 });
  });

  it("of unequal items waits for the later of them", () => {
    const { wait } = collectOdds(chestOf([1, 3, 6], 1), ["item0", "item1"]);
    expect(wait.mean).toBeCloseTo(1 / 0.1 + 1 / 0.3 - 1 / 0.4, 9);
  });

  it("follows what a run remembers", () => {
    const odds = collectOdds(chestOf([1, 1, 1, 1], 1, { bag: true }), "all", { rooms: 4 });
    expect(odds).toMatchObject({ method: "exact", chance: 1, wait: { mean: near(4), p99: 4 } });
  });

  it("that is too varied to solve is sampled, past the end of the run", () => {
    const weights = numbered(14).map((_, at) => 100 + at / 1000);
    const odds = collectOdds(chestOf(weights, 1), "all", { rooms: 2, samples: 2000 });
    const equal = collectOdds(chestOf(Array(14).fill(1), 1), "all").wait.mean;
    expect(odds).toMatchObject({ method: "sampled", chance: 0 });
    expect(Math.abs(odds.wait.mean - equal)).toBeLessThan(2 * odds.wait.meanErrorBound);
    expect(odds.wait.meanErrorBound).toBeLessThan(1);
  });

  it("with an item that never drops has no wait", () => {
    expect(collectOdds(chestOf([1, 0], 1), "all", { rooms: 50 })).toMatchObject({
      method: "exact",
      chance: 0,
      wait: { mean: null, p50: null },
    });
  });

  it("names a misspelled item", () => {
    expect(() => collectOdds(chestOf([1], 1), ["itme0"])).toThrow('Did you mean "item0"?');
  });
});

describe("a total", () => {
  const pouch = (coin, gem) =>
    loadTable({
      count: 2,
      types: {
        coin: { weight: 3, stats: { value: coin } },
        gem: { stats: { value: gem } },
        dust: { weight: 0 },
      },
    });

  it.each([
    [1, 12.5, "exact"],
    [-0.1, 0.7, "exact"],
    [1, 1e9, "sampled"],
    [1 / 3, Math.PI, "sampled"],
  ])("of values %d and %d has an exact mean", (coin, gem, method) => {
    const odds = totalOdds(pouch(coin, gem), "value");
    const deviation = Math.sqrt(2 * 0.75 * 0.25) * (gem - coin);
    expect(odds).toMatchObject({
      method,
      meanErrorBound: 0,
      p50: near(2 * coin),
      p90: near(coin + gem),
    });
    expect(odds.mean / (1.5 * coin + 0.5 * gem)).toBeCloseTo(1, 9);
    const { low = 0, high = 0 } = odds.intervals.standardDeviation ?? {};
    expect(Math.abs(odds.standardDeviation - deviation)).toBeLessThan(high - low + 1e-9);
  });

  it("refuses a stat that is unknown, or is text", () => {
    expect(() => totalOdds(pouch(1, 2), "valeu")).toThrow('Did you mean "value"?');
    expect(() => totalOdds(pouch(1, "n/a"), "value")).toThrow("types.gem.stats.value");
  });
});

it("gives a single room's wait, where rooms are alike", () => {
  const { wait } = roomOdds(chestOf([1, 3], 1)).types.item0;
  expect(wait).toEqual({ mean: 4, meanErrorBound: 0, p50: 3, p90: 9, p99: 17 });
});

it("keeps a chance, however small it is", () => {
  const { types } = roomOdds(chestOf([1e12, 1e-18], 3), { rooms: 10 });
  expect(types.item1.atLeastOne / 3e-29).toBeCloseTo(1, 9);
});

it("keeps a wait exact where the run is sampled", () => {
  const odds = roomOdds(gacha, { rooms: 1000, samples: 20, stateLimit: 60_000 });
  expect(odds.method).toBe("sampled");
  expect(odds.types.featured.wait).toMatchObject({ mean: near(93.446, 3), meanErrorBound: 0 });
});

it("is exact for pools that nest in more ways than any graph could hold", () => {
  const pools = {};
  for (let level = 0; level < 40; level++) {
    const inner = level < 39 ? [{ pool: `fork${level + 1}` }] : [];
    pools[`fork${level}`] = { entries: [{ pool: `left${level}` }, { pool: `right${level}` }] };
    pools[`left${level}`] = { pick: "each", entries: [...inner, { spawn: "coin" }] };
    pools[`right${level}`] = { pick: "each", entries: [...inner, { spawn: "gem", chance: 0.5 }] };
  }
  const { method, types } = roomOdds(
    loadTable({ draw: { fork0: 1 }, types: { coin: {}, gem: {} }, pools }),
  );
  expect([method, types.coin.mean, types.gem.atLeastOne]).toEqual([
    "exact",
    near(20),
    near(1 - 0.75 ** 40),
  ]);
});
