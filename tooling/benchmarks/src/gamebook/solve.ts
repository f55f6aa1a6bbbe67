import { equal, ok } from "node:assert";
import { readFileSync } from "node:fs";
import { type Book, loadBook } from "@oddsmith/gamebook-agent";
import { type BookMap, mapBook } from "@oddsmith/gamebook-agent/map";
import { type Progress, type Solution, solveBook } from "@oddsmith/gamebook-agent/solver";
import type { Benchmark, Measurement } from "../benchmark.js";
import { nanoseconds, peakMemory, SAMPLES_FOR_A_TENTH } from "../measures.js";
import { generatedBook } from "./generated-book.js";

const TIMED_GAMES = 19_208;

/** From the built file, in dist/. */
const LOCK_KEEPER = "../../../packages/gamebook-agent/test/fixtures/lock-keeper.json";

/**
 * The quickest playthroughs that the package has: a map's sampler rolls no faces, and logs nothing.
 * The map's check comes before them, and is left out of their time.
 */
function playthroughs(book: Book): { map: BookMap; seconds: number } {
  let start: number | undefined;
  const onProgress = ({ total }: Progress): void => {
    if (total === TIMED_GAMES) start ??= performance.now();
  };
  const map = mapBook(book, { stateLimit: 1, samples: TIMED_GAMES, onProgress });
  return { map, seconds: (performance.now() - (start ?? Number.NaN)) / 1000 };
}

function exactSolve(book: Book, goal?: number): Solution {
  const solution = solveBook(book, { goal });
  equal(solution.method, "exact");
  return solution;
}

function lockKeeper(): Book {
  return loadBook(JSON.parse(readFileSync(new URL(LOCK_KEEPER, import.meta.url), "utf8")));
}

/** The time of enough playthroughs for a tenth of a point, over that of an exact solve. */
export async function againstSampling(book: Book, goal?: number): Promise<Measurement> {
  const { pages, errorBound } = playthroughs(book).map;
  for (const [ending, chance] of Object.entries(exactSolve(book, goal).randomPlay.endings)) {
    const sampled = pages.find(({ id }) => id === ending)?.chance ?? 0;
    ok(Math.abs(sampled - chance) < 2 * errorBound, `The odds of page ${ending} differ.`);
  }
  const times = [0, 1, 2].map(() => playthroughs(book).seconds).sort((a, b) => a - b);
  const sampling = (times[1] ?? 0) * (SAMPLES_FOR_A_TENTH / TIMED_GAMES);
  const exact = (await nanoseconds(() => exactSolve(book, goal))) / 1e9;
  return {
    value: sampling / exact,
    detail: `${sampling.toPrecision(3)} s / ${exact.toPrecision(3)} s`,
  };
}

function secondsToSolve(book: Book): number {
  const start = performance.now();
  exactSolve(book);
  return (performance.now() - start) / 1000;
}

/** The large book takes too long to repeat, so it is solved once, between runs of the small one. */
function scaling(): Measurement {
  const [small, large] = [generatedBook(400), generatedBook(4000)];
  // This warms the code up.
  exactSolve(small);
  const before = [secondsToSolve(small), secondsToSolve(small)];
  const long = secondsToSolve(large);
  const short = [...before, secondsToSolve(small)].sort((a, b) => a - b)[1] ?? 0;
  return { value: long / short, detail: `${long.toPrecision(3)} s / ${short.toPrecision(3)} s` };
}

export function memoryToSolve(book: Book): Measurement {
  const { states } = exactSolve(book);
  return { ...peakMemory(), detail: `${states.toLocaleString("en")} states` };
}

export const solveBenchmarks: readonly Benchmark[] = [
  {
    id: "gamebook/solve-exact",
    work: "An exact solve of the lock-keeper book, against 960,400 random playthroughs without events",
    unit: "x",
    target: { atLeast: 10 },
    measure: () => againstSampling(lockKeeper(), 12),
  },
  {
    id: "gamebook/solve-scaling",
    work: "The time to solve a generated book of 4,000 pages exactly, over that for 400",
    unit: "x",
    target: { atMost: 15 },
    measure: scaling,
  },
  {
    id: "gamebook/solve-memory",
    work: "The peak memory of a process that solves the book of 4,000 pages",
    unit: "MB",
    target: { atMost: 400 },
    measure: () => memoryToSolve(generatedBook(4000)),
  },
];
