import type { Benchmark } from "../benchmark.js";

export const gamebookBenchmarks: readonly Benchmark[] = [];
