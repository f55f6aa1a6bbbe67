import type { Benchmark } from "../benchmark.js";

export const tacticsBenchmarks: readonly Benchmark[] = [];
