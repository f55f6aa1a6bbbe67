import type { Benchmark } from "../benchmark.js";
import { diagnosisBenchmarks } from "./diagnosis.js";
import { squadBenchmarks } from "./read-squad.js";

export const tacticsBenchmarks: readonly Benchmark[] = [...diagnosisBenchmarks, ...squadBenchmarks];
