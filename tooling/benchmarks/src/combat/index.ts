import type { Benchmark } from "../benchmark.js";

export const combatBenchmarks: readonly Benchmark[] = [];
