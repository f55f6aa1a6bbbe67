import { createRng } from "@oddsmith/chance";
import { expect, test } from "vitest";
import { Meter } from "../src/meter.js";
import { ChainBuilder } from "../src/solve/chain.js";
import { eliminate } from "../src/solve/elimination.js";
import { extrapolateVisits } from "../src/solve/extrapolation.js";
import { iterate } from "../src/solve/iteration.js";
import { SmallLoop } from "../src/solve/small-loop.js";

const meter = new Meter();

function solved(solver, question, amounts) {
  const answer = amounts.slice();
  solver[question](answer);
  return [...answer];
}

/** A ring with random shortcuts, and a way out of every third node. */
function randomLoop(size, rng) {
  const builder = new ChainBuilder();
  for (let node = 0; node < size; node++) {
    const exit = node % 3 === 0 ? 0.05 + rng() / 4 : 0;
    const onward = (1 - exit) * (0.2 + rng() / 2);
    builder.append((node + 1) % size, onward);
    builder.append(Math.floor(rng() * size), 1 - exit - onward);
    builder.endNode(exit);
  }
  return builder.build();
}

test.each([2, 7, 60])("every way to solve a loop of %i nodes agrees", (size) => {
  const rng = createRng(size);
  const loop = randomLoop(size, rng);
  const amounts = Float64Array.from({ length: size }, rng);
  for (const question of ["values", "visits"]) {
    const exact = solved(eliminate(loop, meter), question, amounts);
    const solvers = [iterate(loop, meter), ...(size < 60 ? [new SmallLoop().load(loop)] : [])];
    for (const solver of solvers) {
      expect(solved(solver, question, amounts)).toEqual(
        exact.map((value) => expect.closeTo(value, 11)),
      );
    }
  }
});

test("eliminating gives up on a loop whose rows fill in", () => {
  expect(eliminate(randomLoop(3000, createRng(1)), meter)).toBeUndefined();
});

test("extrapolating a well-mixed loop agrees with eliminating it", () => {
  const rng = createRng(1);
  const loop = randomLoop(80, rng);
  const inflow = Float64Array.from({ length: 80 }, (_, node) => Number(node === 5));
  const exact = solved(eliminate(loop, meter), "visits", inflow);
  expect(extrapolateVisits(loop, inflow, meter)).toBe(true);
  expect([...inflow]).toEqual(exact.map((n) => expect.closeTo(n, 11)));
});

test("extrapolating gives up on a long corridor, where chance spreads slowly", () => {
  const builder = new ChainBuilder();
  for (let node = 0; node < 200; node++) {
    builder.append(Math.max(node - 1, 0), 0.5);
    if (node < 199) builder.append(node + 1, 0.5);
    builder.endNode(node < 199 ? 0 : 0.5);
  }
  expect(extrapolateVisits(builder.build(), new Float64Array(200).fill(1), meter)).toBe(false);
});
