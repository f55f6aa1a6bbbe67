import type { Benchmark } from "../benchmark.js";
import { playBenchmarks } from "./play.js";

export const gamebookBenchmarks: readonly Benchmark[] = [...playBenchmarks];
