import type { Benchmark } from "./benchmark.js";
import { combatBenchmarks } from "./combat/index.js";
import { formulaBenchmark } from "./engine/formula.js";
import { mapBenchmark } from "./engine/map.js";
import { gamebookBenchmarks } from "./gamebook/index.js";
import { roomsBenchmarks } from "./rooms/index.js";
import { tacticsBenchmarks } from "./tactics/index.js";
import { webBenchmarks } from "./web/index.js";

export const benchmarks: readonly Benchmark[] = [
  formulaBenchmark,
  mapBenchmark,
  ...combatBenchmarks,
  ...roomsBenchmarks,
  ...tacticsBenchmarks,
  ...gamebookBenchmarks,
  ...webBenchmarks,
];
