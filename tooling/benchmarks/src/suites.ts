import type { Benchmark } from "./benchmark.js";
import { combatBenchmarks } from "./combat/index.js";
import { gamebookBenchmarks } from "./gamebook/index.js";
import { roomsBenchmarks } from "./rooms/index.js";
import { tacticsBenchmarks } from "./tactics/index.js";
import { webBenchmarks } from "./web/index.js";

export const benchmarks: readonly Benchmark[] = [
  ...combatBenchmarks,
  ...roomsBenchmarks,
  ...tacticsBenchmarks,
  ...gamebookBenchmarks,
  ...webBenchmarks,
];
