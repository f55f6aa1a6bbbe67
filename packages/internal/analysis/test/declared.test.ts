import { createRng } from "@oddsmith/chance";
import { expect, test } from "vitest";
import { BestPlay, declaredModel, explore, Layout, Store, totalOf } from "../src/index.js";
import { near, predicted, settings } from "./support.js";

const TURNS = 5;

/**
 * Rules that are a random program: each action reads, tests, sets and adds to random slots. Some
 * of those are counters, which it seldom reads, and the values soon outgrow one word of a key.
 */
function randomRules(seed) {
  const rng = createRng(seed);
  const anyOf = (values) => values[Math.floor(rng() * values.length)];
  const layout = new Layout();
  const turn = layout.declare(0);
  const amounts = Array.from({ length: 12 }, () => layout.declare(anyOf([0, 1, 2.5])));
  const counters = [layout.counter(), layout.counter(3)];
  const statement = (depth) => {
    const [from, to, counter] = [anyOf(amounts), anyOf(amounts), anyOf(counters)];
    const tested = rng() < 0.04 ? counter : from;
    const [then, otherwise] = depth > 0 ? [statement(depth - 1), statement(depth - 1)] : [];
    const leaves = [
      (state) => state.set(to, 1),
      (state) => state.set(to, (state.get(from) * 3 + state.get(turn)) % 11),
      (state, chance) => state.add(to, chance.roll("d2")),
      (state) => state.add(counter, 1 + Math.floor(state.get(from))),
    ];
    const forks = [
      (state, chance) => (state.get(tested) > 1 ? then : otherwise)(state, chance),
      (state, chance) => (chance.flip(0.3) ? then : otherwise)(state, chance),
      (state, chance) => [then, otherwise].map((part) => part(state, chance)),
    ];
    return anyOf(depth > 0 ? forks : leaves);
  };
  const actions = [statement(2), statement(3)];
  const rules = {
    layout,
    wrap: (values) => new Store(values),
    start: (state, chance) => state.set(amounts[0], chance.roll("d2")),
    actions: (state) => (state.get(turn) < TURNS ? actions : []),
    step(state, action, chance) {
      action(state, chance);
      state.add(turn, 1);
    },
  };
  const isMet = ({ values }) => amounts.reduce((sum, slot) => sum + values[slot], 0) % 3 < 1;
  return { rules, counters, isMet };
}

/** The same rules with no cache, and keyed on the whole state. */
function keyedOnEverything(rules) {
  const { start, actions, step } = declaredModel(rules);
  return { start, actions, step, key: ({ values }) => values.join() };
}

test.each(Array.from({ length: 30 }, (_, seed) => seed))(
  "game %i has the odds that whole keys give",
  (seed) => {
    const { rules, counters, isMet } = randomRules(seed);
    const options = { stateLimit: 1_000_000 };
    const totals = counters.map((slot) => totalOf(rules.layout, slot));
    const readings = totals.map(({ totalIn }) => ({ of: totalIn, max: Infinity }));
    const [merged, whole] = [declaredModel(rules), keyedOnEverything(rules)];
    const found = predicted(merged, { tests: [isMet], means: totals }, options);
    const truth = predicted(whole, { tests: [isMet], readings }, options);
    expect([found.accuracy.method, truth.accuracy.method]).toEqual(["exact", "exact"]);
    expect(found.chanceThat(isMet).value).toEqual(near(truth.chanceThat(isMet).value));
    expect(totals.map((total) => found.meanOf(total).value)).toEqual(
      readings.map((reading) => near(truth.meanAtEnd(reading).value)),
    );
    const bestOf = (model) =>
      new BestPlay(explore(model, settings(options)), { isMet }).atStart().chance;
    expect(bestOf(merged)).toEqual(near(bestOf(whole)));
  },
);

/** Flips a coin until it shows heads. `isRead` says whether the rule looks at its count of flips. */
function flipping(isRead) {
  const layout = new Layout();
  const [isDone, flips] = [layout.declare(0), layout.counter()];
  const model = declaredModel({
    layout,
    wrap: (values) => new Store(values),
    start() {},
    actions: (state) => (state.get(isDone) ? [] : [null]),
    step(state, _, chance) {
      state.add(flips, 1);
      if (chance.flip(isRead && state.get(flips) === 1 ? 0.25 : 0.5)) state.set(isDone, 1);
    },
    clock: flips,
  });
  const total = totalOf(layout, flips);
  const prediction = predicted(model, { means: [total] });
  return { ...prediction.accuracy, mean: prediction.meanOf(total).value };
}

test("a counter splits no states until a rule reads it", () => {
  expect(flipping(false)).toMatchObject({ method: "exact", states: 2, mean: near(2) });
  expect(flipping(true)).toMatchObject({ method: "exact", mean: near(2.5) });
});

test("keys that outgrow one word keep their states apart", () => {
  const layout = new Layout();
  const place = layout.declare(0);
  const marks = Array.from({ length: 70 }, () => layout.declare(0));
  // Each mark takes a bit. All but the first and the last are certain.
  const model = declaredModel({
    layout,
    wrap: (values) => new Store(values),
    start() {},
    actions: (state) => (state.get(place) < marks.length ? [null] : []),
    step(state, _, chance) {
      const at = state.get(place);
      if (at % 69 > 0 || chance.flip(0.5)) state.set(marks[at], 1);
      state.add(place, 1);
    },
  });
  const outcomeOf = ({ values }) => `${marks.filter((slot) => values[slot]).length}`;
  const prediction = predicted(model, { outcomeOf });
  expect(["68", "69", "70"].map((count) => prediction.chanceOf(count).value)).toEqual([
    0.25, 0.5, 0.25,
  ]);
});
