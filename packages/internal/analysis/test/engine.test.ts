import { createRng, weighted } from "@oddsmith/chance";
import { describe, expect, test } from "vitest";
import {
  BestPlay,
  coach,
  ever,
  explore,
  isRepeatable,
  predict,
  settingsOf,
  stopsOf,
  visitChances,
  wilsonInterval,
} from "../src/index.js";

const settings = (options = {}) =>
  settingsOf(options, { stateLimit: 10_000, samples: 2000, stepLimit: 300 });
const near = (value) => expect.closeTo(value, 9);
const SIZE = 8;
const SEEDS = Array.from({ length: 40 }, (_, seed) => seed);

/** Nodes 0 and 1 are ends. Any other has actions whose branches go anywhere, and earn 0 to 2. */
function randomGame(seed) {
  const rng = createRng(seed);
  const below = (limit) => Math.floor(rng() * limit);
  const several = (most, make) => Array.from({ length: 1 + below(most) }, make);
  const branch = () => [{ node: below(SIZE), points: below(3) }, 1 + below(3)];
  const actions = Array.from({ length: SIZE }, (_, node) =>
    node < 2 ? [] : several(2, () => weighted(several(3, branch))),
  );
  return {
    start: () => ({ node: SIZE - 1, points: 0 }),
    actions: ({ node }) => actions[node],
    step: (_, action, chance) => chance.pick(action),
    key: ({ node }) => node,
    event: ({ points }) => points,
  };
}

/** Pushes whole states, each with a memo, a step at a time. Returns the chance of each at the end. */
function bruteForce(game, memo, remember, isCut = () => false) {
  let layer = new Map([[JSON.stringify([SIZE - 1, memo]), 1]]);
  for (let step = 0; step < 400; step++) {
    const next = new Map();
    const add = (state, chance) => next.set(state, (next.get(state) ?? 0) + chance);
    for (const [state, chance] of layer) {
      const [node, memo] = JSON.parse(state);
      const actions = isCut(memo) ? [] : game.actions({ node });
      if (actions.length === 0) add(state, chance);
      for (const { values, weights, total } of actions) {
        values.forEach((to, at) => {
          const share = weights[at] / total / actions.length;
          add(JSON.stringify([to.node, remember(memo, to)]), chance * share);
        });
      }
    }
    layer = next;
  }
  return (test) =>
    [...layer].reduce((sum, [state, chance]) => sum + chance * test(...JSON.parse(state)), 0);
}

describe.each(SEEDS)("random game %i", (seed) => {
  const game = randomGame(seed);
  const points = { effectOf: (earned) => earned };
  const rough = (value) => expect.closeTo(value, 4);

  test("ends and counts as a plain walk does", () => {
    const capped = { ...points, apply: (count, effect) => Math.min(count + effect, 4) };
    const jackpot = ever((earned) => earned === 2);
    const prediction = predict(explore(game, settings()), { spreads: [points, capped, jackpot] });
    const chanceOf = bruteForce(game, [0, 0], ([sum, best], { points }) => [
      Math.min(sum + points, 4),
      Math.max(best, points),
    ]);
    const finished = chanceOf((node) => node < 2);
    const share = (test) => chanceOf((node, memo) => node < 2 && test(memo)) / (finished || 1);
    expect(prediction.accuracy.method).toBe("exact");
    expect(prediction.unfinished).toEqual(rough(1 - finished));
    expect(prediction.chanceOf(({ node }) => node === 0)).toEqual(rough(chanceOf((node) => !node)));
    for (const value of [0, 1, 2, 3]) {
      const chance = rough(share(([sum]) => sum === value));
      expect(prediction.spreadOf(points).distribution[value] ?? 0).toEqual(chance);
      expect(prediction.spreadOf(capped).distribution[value] ?? 0).toEqual(chance);
    }
    expect(prediction.spreadOf(jackpot).mean).toEqual(rough(share(([, best]) => best === 2)));
  });

  test("stops at a horizon", () => {
    const endsPeriod = ({ node }) => node % 2 === 1;
    const graph = explore(game, settings(), { periods: 3, endsPeriod });
    const prediction = predict(graph, { spreads: [points], means: [points] });
    const chanceOf = bruteForce(
      game,
      [0, 0],
      ([sum, periods], to) => [Math.min(sum + to.points, 3), periods + endsPeriod(to)],
      ([, periods]) => periods === 3,
    );
    const isOver = (node, [, periods]) => node < 2 || periods === 3;
    const finished = chanceOf(isOver);
    const two = chanceOf((node, memo) => isOver(node, memo) && memo[0] === 2) / (finished || 1);
    expect(prediction.unfinished).toEqual(rough(1 - finished));
    expect(prediction.spreadOf(points).distribution[2] ?? 0).toEqual(rough(two));
    if (prediction.unfinished > 0) return;
    expect(prediction.meanOf(points).mean).toEqual(near(prediction.spreadOf(points).mean));
  });

  test("gives each place's chance of a visit", () => {
    const placeOf = ({ node }) => Math.floor(node / 2);
    const passedIn = (earned) => (earned === 2 ? [1, 9] : []);
    const { chances } = visitChances(explore(game, settings()), { placeOf, passedIn });
    for (const place of [0, 1, 2, 3, 9]) {
      const meets = (to) => placeOf(to) === place || passedIn(to.points).includes(place);
      const chanceOf = bruteForce(game, place === 3, (seen, to) => seen || meets(to));
      expect(chances.get(place) ?? 0).toEqual(rough(chanceOf((_, seen) => seen)));
    }
  });

  test("bounds the best chance at any limit", () => {
    const goal = { isMet: ({ node }) => node === 0, moveOf: (action) => action };
    const { chance } = new BestPlay(explore(game, settings()), goal).atStart();
    for (const stateLimit of [0, 2, 4]) {
      const limited = settings({ stateLimit, samples: 100 });
      const start = new BestPlay(explore(game, limited), goal).atStart();
      for (const { bounds } of [start, coach(game, goal, limited)(game.start())]) {
        expect(bounds.min).toBeLessThanOrEqual(chance + 1e-12);
        expect(bounds.max).toBeGreaterThanOrEqual(chance - 1e-12);
      }
    }
  });
});

/** A game of one step, which ends on what `rule` returns. */
const once = (rule) => ({
  start: () => "start",
  actions: (state) => (state === "start" ? [null] : []),
  step: (_state, _action, chance) => rule(chance),
  key: String,
});

test("a rule whose branches cannot be listed is sampled, with the reason", () => {
  const explode = (chance) => (chance.flip(0.5) ? 1 + explode(chance) : 0);
  const exploding = predict(explore(once(explode), settings()));
  const { mean, meanErrorBound } = exploding.meanAtEnd(Number);
  expect(exploding.accuracy.samplingReason).toBe("branch_limit");
  expect(Math.abs(mean - 1)).toBeLessThan(2 * meanErrorBound);

  const raw = once((chance) => chance.flip(0.5) || chance.draw((rng) => rng() < 0.5));
  expect(predict(explore(raw, settings())).accuracy.samplingReason).toBe("raw_draw");
});

test("a rule that never stops drawing gets an error", () => {
  const endless = once((chance) => {
    for (;;) chance.flip(0.5);
  });
  const error = expect.objectContaining({ code: "limit_exceeded" });
  expect(() => predict(explore(endless, settings()))).toThrow(error);
});

test("a sampled mean is never certain", () => {
  const rare = once((chance) => Number(chance.flip(1e-9)));
  const prediction = predict(explore(rare, settings({ stateLimit: 0 })));
  expect(prediction.meanAtEnd(Number)).toEqual({ mean: 0, meanErrorBound: 3 / 2000 });
});

test("a horizon keeps a count that grows for ever from filling the graph", () => {
  const pity = {
    start: () => 0,
    actions: () => [null],
    step: (misses, _, chance) => (chance.flip(0.5) ? 0 : misses + 1),
    key: (misses) => misses,
  };
  const horizon = { periods: 10, endsPeriod: () => true };
  const [solved, sampled] = [11, 0].map((stateLimit) =>
    predict(explore(pity, settings({ stateLimit }), horizon)),
  );
  expect(solved.accuracy).toMatchObject({ method: "exact", states: 11 });
  expect(solved.chanceOf((misses) => misses === 10)).toBe(2 ** -10);
  expect(Math.max(...sampled.ends.map(({ result }) => result))).toBeLessThanOrEqual(10);
});

test("stops are ends and endless loops", () => {
  const next = { a: ["b", "end"], b: ["c"], c: ["b"], end: [] };
  const maze = { start: () => "a", actions: (at) => next[at], step: (_, to) => to, key: String };
  const graph = explore(maze, settings());
  expect(stopsOf(graph).map(({ nodes, isLoop }) => [nodes.map(graph.stateAt), isLoop])).toEqual([
    [["b", "c"], true],
    [["end"], false],
  ]);
});

test.each([
  [{ stateLimit: -1 }, "out_of_range"],
  [{ samples: "many" }, "wrong_type"],
  [{ seed: {} }, "invalid_seed"],
  [{ onProgress: true }, "wrong_type"],
  [{ signal: null }, "wrong_type"],
])("refuses the options %j", (options, code) => {
  expect(() => settings(options)).toThrow(expect.objectContaining({ code }));
});

test("the Wilson interval", () => {
  expect(wilsonInterval(50, 100).low).toBeCloseTo(0.40383, 5);
  expect(wilsonInterval(0, 10)).toEqual({ low: 0, high: expect.closeTo(0.27753, 5) });
});

test.each([10, 0])("play that never ends says where it stalls, at a limit of %i", (stateLimit) => {
  const pits = {
    start: (chance) => chance.pick({ out: 2, deep: 1, wide: 1 }),
    actions: (place) => (place === "out" ? [] : ["climb"]),
    step: (place) => place,
    key: (place) => place,
  };
  const { stalls } = predict(explore(pits, settings({ stateLimit })));
  const quarter = expect.closeTo(0.25, stateLimit ? 9 : 1);
  const byPlace = Object.fromEntries(stalls.map(({ result, chance }) => [result, chance]));
  expect(byPlace).toEqual({ deep: quarter, wide: quarter });
});

test("past the limit, a known policy that beats the learner sets the lower bound", () => {
  // The right key differs at each door, and the learner cannot tell the doors apart.
  const rightKey = (door) => Number("002102221010"[door]);
  const doors = {
    start: () => 0,
    actions: (door) => (door < 0 || door === 12 ? [] : [0, 1, 2]),
    step: (door, key) => (key === rightKey(door) ? door + 1 : -1),
    key: (door) => door,
  };
  const goal = { isMet: (door) => door === 12, moveOf: (key) => key };
  const least = (rivals) =>
    new BestPlay(explore(doors, settings({ stateLimit: 2 })), { ...goal, rivals }).atStart().bounds
      .min;
  expect(least([() => 0])).toBeLessThan(0.5);
  expect(least([() => 0, rightKey])).toBeGreaterThan(0.98);
});

test("a model that keeps luck of its own is not repeatable", () => {
  const hidden = createRng(1);
  expect(isRepeatable(randomGame(1))).toBe(true);
  expect(
    isRepeatable({ ...randomGame(1), start: () => ({ node: 2 + Math.floor(hidden() * 6) }) }),
  ).toBe(false);
});

test("one step with very many outcomes reports progress on its way", () => {
  const found = [];
  const wide = once((chance) => chance.roll("1000 * d200 + d200"));
  explore(wide, settings({ onProgress: ({ done }) => found.push(done) }));
  expect(found.filter((done) => done > 1 && done < 40_000).length).toBeGreaterThan(1);
});
