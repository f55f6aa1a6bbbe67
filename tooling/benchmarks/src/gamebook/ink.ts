import { equal, ok } from "node:assert";
import { createRng } from "@oddsmith/chance";
import { type Solution, solveBook } from "@oddsmith/gamebook-agent/solver";
import { Compiler } from "inkjs/full";
import type { Benchmark, Measurement } from "../benchmark.js";
import { peakMemory } from "../measures.js";
import { generatedInk } from "./generated-ink.js";

const GAMES = 3000;

/** Loaded on demand, so that it adds nothing to the memory of the other benchmarks. */
async function exactSolver(): Promise<(text: string) => Solution> {
  const { readBook } = await import("@oddsmith/gamebook-agent/ink");
  return (text) => {
    const solution = solveBook(readBook(text));
    equal(solution.method, "exact");
    return solution;
  };
}

/** The share of random games on inkjs that are won. */
function playOnInkjs(text: string): number {
  const story = new Compiler(text).Compile();
  const pick = createRng("choices");
  let wins = 0;
  for (let game = 0; game < GAMES; game++) {
    story.ResetState();
    for (story.ContinueMaximally(); story.currentChoices.length > 0; story.ContinueMaximally()) {
      story.ChooseChoiceIndex(Math.floor(pick() * story.currentChoices.length));
    }
    if (story.currentTags?.includes("win")) wins += 1;
  }
  return wins / GAMES;
}

/** The result of some work, and the processor's time for it. */
export function timed<Result>(work: () => Result): [result: Result, seconds: number] {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return [result, (user + system) / 1e6];
}

/** Each side takes seconds, so each runs once, from the text, and is timed by the processor. */
async function againstPlaythroughs(): Promise<Measurement> {
  const exactSolve = await exactSolver();
  const text = generatedInk();
  const [{ states, randomPlay }, ours] = timed(() => exactSolve(text));
  const [share, theirs] = timed(() => playOnInkjs(text));
  const chance = randomPlay.chance ?? 0;
  const tolerance = 4 * Math.sqrt((chance * (1 - chance)) / GAMES);
  ok(chance > 0 && Math.abs(share - chance) <= tolerance, `${share} of games won, not ${chance}`);
  const times = `${theirs.toPrecision(3)} s / ${ours.toPrecision(3)} s`;
  return { value: theirs / ours, detail: `${times} for ${states.toLocaleString("en")} states` };
}

async function memory(): Promise<Measurement> {
  const exactSolve = await exactSolver();
  const { states } = exactSolve(generatedInk());
  return { ...peakMemory(), detail: `${states.toLocaleString("en")} states` };
}

export const inkBenchmarks: readonly Benchmark[] = [
  {
    id: "gamebook/ink-solve",
    work: "An exact solve of a generated ink story, against 3,000 random playthroughs on inkjs",
    unit: "x",
    target: { atLeast: 1 },
    measure: againstPlaythroughs,
  },
  {
    id: "gamebook/ink-memory",
    work: "The peak memory of a process that solves that story",
    unit: "MB",
    target: { atMost: 500 },
    measure: memory,
  },
];
