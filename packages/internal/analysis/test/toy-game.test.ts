// A new kind of prediction needs only a model. This one is a game of push-your-luck: roll a die
// and add it up, or stop. A 1 loses everything, and stopping on 10 or more wins.
import { expect, test } from "vitest";
import { Analysis, BestPlay, explore, routeFinder, settingsOf } from "../src/index.js";

const pig = {
  start: () => ({ total: 0, isOver: false }),
  actions: ({ total, isOver }) => (isOver || total >= 10 ? [] : ["roll", "stop"]),
  step({ total }, action, chance) {
    if (action === "stop") return { total, isOver: true };
    const face = chance.roll("d6");
    return face === 1 ? { total: 0, isOver: true } : { total: total + face, isOver: false };
  },
  key: ({ total, isOver }) => `${total} ${isOver}`,
  event: () => "turn",
};
const goal = { isMet: ({ total }) => total >= 10 };
const settings = (options) =>
  settingsOf(options, { stateLimit: 100, samples: 9999, stepLimit: 99 });

/** The chance of getting `needed` more before a 1. */
const winning = (needed) =>
  needed <= 0 ? 1 : [2, 3, 4, 5, 6].reduce((sum, face) => sum + winning(needed - face) / 6, 0);

test("the best play", () => {
  const best = new BestPlay(explore(pig, settings({})), goal);
  expect(best.atStart().chance).toBeCloseTo(winning(10), 14);
  expect(best.at({ total: 8, isOver: false })).toMatchObject({
    best: 0,
    actions: [{ chance: expect.closeTo(5 / 6, 14) }, { chance: 0 }],
  });
  const { prediction } = best.play({ tests: [goal.isMet] });
  expect(prediction.chanceThat(goal.isMet).value).toBeCloseTo(winning(10), 14);
});

test("the odds under a policy, solved or sampled", () => {
  const rollOnce = {
    ...pig,
    actions: (state) =>
      pig.actions(state).filter((action) => (action === "roll") === (state.total === 0)),
  };
  const turns = { effectOf: () => 1 };
  const score = { of: ({ total }) => total, max: 6 };
  const [solved, sampled] = [100, 1].map((stateLimit) =>
    new Analysis(
      rollOnce,
      { spreads: [turns], readings: [score] },
      settings({ stateLimit }),
    ).prediction(),
  );
  // The start counts as an event too.
  expect(solved.spreadOf(turns).distribution.chances).toEqual([0, 0, 1 / 6, 5 / 6].map(near));
  expect(solved.meanAtEnd(score)).toMatchObject({ value: near(20 / 6), margin: 0 });
  expect(solved.accuracy).toMatchObject({ method: "exact", errorBound: 0, states: 12 });

  const { value, margin } = sampled.meanAtEnd(score);
  expect(Math.abs(value - 20 / 6)).toBeLessThan(margin);
  expect(sampled.accuracy).toMatchObject({ method: "sampled", samplingReason: "state_limit" });
});

test("a shortest route", () => {
  const graph = explore(pig, settings({}));
  const { steps } = routeFinder(graph)(graph.nodeOf({ total: 12, isOver: false }));
  expect(steps.map(({ action, to }) => `${action} ${to.total}`)).toEqual(["roll 6", "roll 12"]);
});

function near(value) {
  return expect.closeTo(value, 14);
}
