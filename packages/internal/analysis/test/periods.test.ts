import { expect, test } from "vitest";
import { ever } from "../src/index.js";
import { predicted } from "./support.js";

/** Each period rolls a d4, and ends with a step of its own. With `rerolls`, a 4 is rolled again. */
function gameOf(rerolls) {
  return {
    start: () => ({ phase: "roll" }),
    actions: () => ["go"],
    step({ phase }, _, chance) {
      if (phase === "rest") return { phase: "done" };
      const face = chance.roll(rerolls ? "d4" : "d3");
      return face === 4 ? { phase: "roll" } : { phase: "rest", face };
    },
    key: ({ phase }) => phase,
    event: ({ face }) => face,
  };
}

const total = { effectOf: (face) => face };
const highest = { effectOf: (face) => face, apply: Math.max };
const never = ever((face) => face > 3);
const near = (ninths) => expect.closeTo(ninths / 9, 14);

test.each([false, true])("counts over two periods, with loops in them: %s", (rerolls) => {
  const horizon = { periods: 2, endsPeriod: ({ phase }) => phase === "done" };
  const prediction = predicted(
    { ...gameOf(rerolls), horizon },
    { spreads: [total, highest, never] },
  );
  const chancesOf = (count) => prediction.spreadOf(count).distribution.chances;
  expect(prediction.accuracy.method).toBe("exact");
  expect(chancesOf(total)).toEqual([0, 0, 1, 2, 3, 2, 1].map(near));
  expect(chancesOf(highest)).toEqual([0, 1, 3, 5].map(near));
  expect(chancesOf(never)).toEqual([1]);
});
