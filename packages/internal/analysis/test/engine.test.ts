import { createRng, weighted } from "@oddsmith/chance";
import { describe, expect, test } from "vitest";
import {
  Analysis,
  assertRepeatable,
  BestPlay,
  coach,
  ever,
  explore,
  stopsOf,
  visitChances,
  wilsonInterval,
} from "../src/index.js";
import { near, predicted, settings } from "./support.js";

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
    const prediction = predicted(game, {
      outcomeOf: ({ node }) => `${node}`,
      spreads: [points, capped, jackpot],
    });
    const chanceOf = bruteForce(game, [0, 0], ([sum, best], { points }) => [
      Math.min(sum + points, 4),
      Math.max(best, points),
    ]);
    const finished = chanceOf((node) => node < 2);
    const share = (test) => chanceOf((node, memo) => node < 2 && test(memo)) / (finished || 1);
    expect(prediction.accuracy.method).toBe("exact");
    expect(prediction.chanceOf(null).value).toEqual(rough(1 - finished));
    expect(prediction.chanceOf("0").value).toEqual(rough(chanceOf((node) => !node)));
    for (const value of [0, 1, 2, 3]) {
      const chance = rough(share(([sum]) => sum === value));
      expect(prediction.spreadOf(points).distribution.chances[value] ?? 0).toEqual(chance);
      expect(prediction.spreadOf(capped).distribution.chances[value] ?? 0).toEqual(chance);
    }
    expect(prediction.spreadOf(jackpot).mean.value).toEqual(rough(share(([, best]) => best === 2)));
  });

  test("stops at a horizon", () => {
    const endsPeriod = ({ node }) => node % 2 === 1;
    const prediction = predicted(
      { ...game, horizon: { periods: 3, endsPeriod } },
      { spreads: [points], means: [points] },
    );
    const chanceOf = bruteForce(
      game,
      [0, 0],
      ([sum, periods], to) => [Math.min(sum + to.points, 3), periods + endsPeriod(to)],
      ([, periods]) => periods === 3,
    );
    const isOver = (node, [, periods]) => node < 2 || periods === 3;
    const finished = chanceOf(isOver);
    const two = chanceOf((node, memo) => isOver(node, memo) && memo[0] === 2) / (finished || 1);
    expect(prediction.chanceOf(null).value).toEqual(rough(1 - finished));
    expect(prediction.spreadOf(points).distribution.chances[2] ?? 0).toEqual(rough(two));
    if (prediction.chanceOf(null).value > 0) return;
    expect(prediction.meanOf(points).value).toEqual(near(prediction.spreadOf(points).mean.value));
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
    const goal = { isMet: ({ node }) => node === 0 };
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

const ITSELF = { of: Number, max: Infinity };

/** A game of one step, which ends on what `rule` returns. */
const once = (rule) => ({
  start: () => "start",
  actions: (state) => (state === "start" ? [null] : []),
  step: (_state, _action, chance) => rule(chance),
  key: String,
});

test("a rule whose branches cannot be listed is sampled, with the reason", () => {
  const explode = (chance) => (chance.flip(0.5) ? 1 + explode(chance) : 0);
  const exploding = predicted(once(explode), { readings: [ITSELF] });
  const { value: mean, margin: meanErrorBound } = exploding.meanAtEnd(ITSELF);
  expect(exploding.accuracy.samplingReason).toBe("branch_limit");
  expect(Math.abs(mean - 1)).toBeLessThan(2 * meanErrorBound);

  const raw = once((chance) => chance.flip(0.5) || chance.draw((rng) => rng() < 0.5));
  expect(predicted(raw).accuracy.samplingReason).toBe("raw_draw");
});

test("a rule that never stops drawing gets an error", () => {
  const endless = once((chance) => {
    for (;;) chance.flip(0.5);
  });
  const error = expect.objectContaining({ code: "limit_exceeded" });
  expect(() => predicted(endless)).toThrow(error);
});

test("a sampled mean is never certain", () => {
  const rare = once((chance) => Number(chance.flip(1e-9)));
  const prediction = predicted(rare, { readings: [ITSELF] }, { stateLimit: 0 });
  expect(prediction.meanAtEnd(ITSELF)).toMatchObject({ value: 0, margin: 3 / 2000 });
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
    predicted({ ...pity, horizon }, { outcomeOf: String }, { stateLimit }),
  );
  expect(solved.accuracy).toMatchObject({ method: "exact", states: 11 });
  expect(solved.chanceOf("10").value).toBe(2 ** -10);
  expect(Math.max(...sampled.outcomes.map(Number))).toBeLessThanOrEqual(10);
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
  const tests = ["deep", "wide"].map((pit) => (place) => place === pit);
  const prediction = predicted(pits, { tests }, { stateLimit });
  const quarter = expect.closeTo(0.25, stateLimit ? 9 : 1);
  expect(tests.map((isIn) => prediction.chanceThat(isIn).value)).toEqual([quarter, quarter]);
});

test("games that are cut off widen every interval that they could change", () => {
  // Half of the games win at once, and the rest after 400 steps.
  const slow = {
    start: (chance) => (chance.flip(0.5) ? 0 : 400),
    actions: (left) => (left > 0 ? [null] : []),
    step: (left) => left - 1,
    key: (left) => left,
    event: () => "step",
  };
  const steps = { effectOf: () => 1 };
  const left = { of: Number, max: 400 };
  const question = { outcomeOf: () => "won", spreads: [steps], readings: [left] };
  const prediction = predicted(slow, question, { stateLimit: 0 });
  const half = expect.closeTo(0.5, 1);
  expect(prediction.accuracy).toMatchObject({ cutOff: half, errorBound: half });
  expect(prediction.chanceOf("won")).toMatchObject({ value: half, low: half, high: 1 });
  expect(prediction.chanceOf(null)).toMatchObject({ value: half, low: 0, high: half });
  expect(prediction.spreadOf(steps).mean.high).toBe(Infinity);
  expect(prediction.spreadOf(steps).distribution.figureOf(1).low).toEqual(half);
  expect(prediction.meanAtEnd(left).high).toEqual(expect.closeTo(200, -1.5));
});

describe("past the limit", () => {
  const rightKey = (door) => Number("002102221010"[door]);
  // A wrong key shows only at the last door, so trying one step ahead cannot tell the keys apart.
  const doors = {
    start: () => ({ door: 0, isRight: true }),
    actions: ({ door }) => (door === 12 ? [] : [0, 1, 2]),
    step: ({ door, isRight }, key) => ({
      door: door + 1,
      isRight: isRight && key === rightKey(door),
    }),
    key: ({ door, isRight }) => `${door} ${isRight}`,
    inputChanges() {},
  };
  const least = (game, rivals) => {
    const graph = explore(game, settings({ stateLimit: 0, samples: 1500 }));
    return new BestPlay(graph, { isMet: ({ isRight }) => isRight, rivals }).atStart().bounds.min;
  };

  test("a known policy that beats the learner sets the lower bound", () => {
    expect(least(doors, [() => 0])).toBeLessThan(0.5);
    expect(least(doors, [() => 0, ({ door }) => rightKey(door)])).toBeGreaterThan(0.98);
  });

  test("the learner finds a way that random play all but never does", () => {
    const { inputChanges: _, ...seen } = doors;
    const lock = { ...seen, actions: (state) => (state.isRight ? doors.actions(state) : []) };
    expect(least(lock, [])).toBeGreaterThan(0.98);
  });

  test("the learner leaves a loop that it wrongly values", () => {
    // Staying in a hall is worth almost as much as going on, so any error in the values can favor it.
    const hall = {
      start: () => 0,
      actions: (door) => (door < 30 ? ["stay", "go", "fall"] : []),
      step: (door, action) => ({ stay: door, go: door + 1, fall: 99 })[action],
      key: (door) => door,
    };
    const graph = explore(hall, settings({ stateLimit: 0, samples: 200 }));
    const { prediction } = new BestPlay(graph, { isMet: (door) => door === 30 }).play({
      outcomeOf: String,
    });
    expect(prediction.chanceOf("30").value).toBe(1);
  });

  test("an endgame that is small enough is played perfectly", () => {
    // Nothing can be learned, but after the first forty steps only the twelve doors are left.
    const corridor = {
      ...doors,
      start: () => ({ door: -40, isRight: true }),
      actions: (state) => (state.door < 0 ? [0] : doors.actions(state)),
      step: (state, key) =>
        state.door < 0 ? { ...state, door: state.door + 1 } : doors.step(state, key),
    };
    const graph = explore(corridor, settings({ stateLimit: 30, samples: 500 }));
    const { worth, prediction } = new BestPlay(graph, { isMet: ({ isRight }) => isRight }).play({
      outcomeOf: ({ isRight }) => `${isRight}`,
    });
    expect([worth.chance, prediction.chanceOf("true").value]).toEqual([null, 1]);
  });
});

describe("an exact attempt", () => {
  /** A walk of 40 steps that remembers its last few. It has about 40 * 4 ** memory states. */
  const walk = (memory) => ({
    start: () => 0,
    actions: (state) => (state % 64 < 40 ? [null] : []),
    step: (state, _, chance) => {
      const trail = (Math.floor(state / 64) * 4 + chance.roll("d4") - 1) % 4 ** memory;
      return trail * 64 + (state % 64) + 1;
    },
    key: (state) => state,
  });
  const run = (memory, stateLimit) => {
    const reports = [];
    const options = settings({ stateLimit, onProgress: (progress) => reports.push(progress) });
    const { accuracy } = new Analysis(
      walk(memory),
      {},
      options,
      (estimate) => estimate.accuracy,
    ).prediction();
    return { ...accuracy, estimates: reports.flatMap(({ estimate }) => estimate ?? []) };
  };

  test("is hardly begun where samples show that it cannot finish", () => {
    const { method, states, higherLimitMayHelp } = run(12, 1_000_000);
    expect([method, higherLimitMayHelp]).toEqual(["sampled", false]);
    expect(states).toBeLessThan(2000);
  });

  test("is advised where a higher limit would do, and comes after an estimate", () => {
    expect(run(4, 1000)).toMatchObject({ method: "sampled", higherLimitMayHelp: true });
    const { method, estimates } = run(4, 20_000);
    expect([method, estimates[0].method]).toEqual(["exact", "sampled"]);
  });

  test("ends within its budget, even inside one step", () => {
    const heavy = once((chance) => {
      chance.spend(10_000);
      return chance.roll("d1000 + 1000 * d1000");
    });
    const options = settings();
    expect(new Analysis(heavy, {}, options).prediction().accuracy.samplingReason).toBe(
      "work_limit",
    );
    expect(options.meter.work).toBeLessThan(5_000_000);
  });
});

test("a model that keeps luck of its own is not repeatable", () => {
  const hidden = createRng(1);
  const lucky = { ...randomGame(1), start: () => ({ node: 2 + Math.floor(hidden() * 6) }) };
  expect(() => assertRepeatable(randomGame(1), "step")).not.toThrow();
  expect(() => assertRepeatable(lucky, "step")).toThrow(
    expect.objectContaining({ code: "not_repeatable" }),
  );
});

test("one step with very many outcomes reports progress on its way", () => {
  const found = [];
  const wide = once((chance) => chance.roll("1000 * d200 + d200"));
  explore(wide, settings({ onProgress: ({ done }) => found.push(done) }));
  expect(found.filter((done) => done > 1 && done < 40_000).length).toBeGreaterThan(1);
});
