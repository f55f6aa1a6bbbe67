import type { Benchmark } from "../benchmark.js";
import { checkBenchmarks } from "./check.js";
import { fightBenchmarks } from "./fights.js";
import { inkBenchmarks } from "./ink.js";
import { playBenchmarks } from "./play.js";
import { solveBenchmarks } from "./solve.js";

export const gamebookBenchmarks: readonly Benchmark[] = [
  ...playBenchmarks,
  ...solveBenchmarks,
  ...inkBenchmarks,
  ...checkBenchmarks,
  ...fightBenchmarks,
];
