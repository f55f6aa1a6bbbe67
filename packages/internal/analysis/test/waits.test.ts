import { expect, test } from "vitest";
import { ever, publish } from "../src/index.js";
import { near, predicted } from "./support.js";

/** Each period has a hit with the chance that `chanceAt` gives for the misses in a row. */
function waitOf(chanceAt, periods, { stateLimit = 1000, remembers = Infinity } = {}) {
  const model = {
    start: () => ({ misses: 0 }),
    actions: () => ["try"],
    step({ misses }, _, chance) {
      const isHit = chance.flip(chanceAt(misses));
      return { misses: isHit ? 0 : Math.min(misses + 1, remembers), isHit };
    },
    key: ({ misses }) => misses,
    event: ({ isHit }) => isHit,
    horizon: { periods, endsPeriod: () => true },
  };
  const wanted = [ever((isHit) => isHit)];
  const prediction = predicted(model, { waits: [wanted] }, { stateLimit, samples: 4000 });
  return publish(prediction.accuracy, { wait: prediction.waitOf(wanted) }).wait;
}

const rising = (misses) => (misses + 1) / 3;

test("a wait that is sure to end", () => {
  const wait = { mean: near(1 / 3 + 8 / 9 + 6 / 9), meanErrorBound: 0, p50: 2, p90: 3, p99: 3 };
  expect(waitOf(rising, 3)).toEqual(wait);
  const sampled = waitOf(rising, 3, { stateLimit: 0 });
  expect(Math.abs(sampled.mean - 17 / 9)).toBeLessThan(2 * sampled.meanErrorBound);
  expect(sampled).toMatchObject({ p50: 2, p99: 3 });
});

test("a wait that settles goes on past the horizon", () => {
  const wait = waitOf((misses) => (misses === 0 ? 0 : 0.5), 2, { remembers: 1 });
  expect(wait).toMatchObject({ mean: near(3), p50: 2, p90: 5, p99: 8 });
});

test("what is endless, or lies past what was explored, is null", () => {
  expect(waitOf(() => 0, 2, { remembers: 0 })).toMatchObject({ mean: null, p50: null });
  expect(waitOf(rising, 2)).toMatchObject({ mean: null, p50: 2, p90: null });
});
