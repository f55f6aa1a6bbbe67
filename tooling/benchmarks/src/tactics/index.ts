import type { Benchmark } from "../benchmark.js";
import { squadBenchmarks } from "./read-squad.js";

export const tacticsBenchmarks: readonly Benchmark[] = [...squadBenchmarks];
