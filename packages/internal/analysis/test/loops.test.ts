import { createRng } from "@oddsmith/chance";
import { expect, test } from "vitest";
import { ChainBuilder } from "../src/markov/chain.js";
import { eliminate } from "../src/markov/elimination.js";
import { iterate } from "../src/markov/iteration.js";

/** A ring with random shortcuts, and a way out of every third node. */
function randomLoop(size, rng) {
  const builder = new ChainBuilder();
  for (let node = 0; node < size; node++) {
    const exit = node % 3 === 0 ? 0.05 + rng() / 4 : 0;
    const onward = (1 - exit) * (0.2 + rng() / 2);
    builder.addEdge((node + 1) % size, onward);
    builder.addEdge(Math.floor(rng() * size), 1 - exit - onward);
    builder.endNode(exit);
  }
  return builder.build();
}

test.each([2, 7, 60])("iterating a loop of %i nodes agrees with eliminating it", (size) => {
  const rng = createRng(size);
  const loop = randomLoop(size, rng);
  const amounts = Float64Array.from({ length: size }, rng);
  for (const question of ["values", "visits"]) {
    const exact = [...eliminate(loop)[question](amounts.slice())];
    const settled = [...iterate(loop, () => {})[question](amounts.slice())];
    expect(settled).toEqual(exact.map((value) => expect.closeTo(value, 11)));
  }
});

test("eliminating gives up on a loop whose rows fill in", () => {
  expect(eliminate(randomLoop(3000, createRng(1)))).toBeUndefined();
});
