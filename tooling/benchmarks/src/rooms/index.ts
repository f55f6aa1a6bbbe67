import type { Benchmark } from "../benchmark.js";

export const roomsBenchmarks: readonly Benchmark[] = [];
