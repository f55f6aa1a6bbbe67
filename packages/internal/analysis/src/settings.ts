import { deriveSeed, type Seed } from "@oddsmith/chance";
import { describeValue, fail, failWrongType } from "@oddsmith/validation";

/** How far long work has come. */
export interface Progress {
  readonly phase: "exploring" | "solving" | "sampling";
  /** The steps of this phase that are done. */
  readonly done: number;
  /** Null while exploring, since nobody knows yet. */
  readonly total: number | null;
}

/** The options of every prediction. Each manual gives the defaults. */
export interface PredictionOptions {
  /** Past this many states, or work in proportion to it, the result is sampled. */
  readonly stateLimit?: number;
  /** The plays behind a sampled result. */
  readonly samples?: number;
  /** The seed of those plays. 1 by default, so a prediction always repeats. */
  readonly seed?: Seed;
  readonly onProgress?: (progress: Progress) => void;
  /** An `AbortSignal`. Work is synchronous: abort from `onProgress`, or end its worker. */
  readonly signal?: { readonly aborted: boolean; readonly reason?: unknown };
}

/** The names of `PredictionOptions`, for `checkOptions`. */
export const PREDICTION_OPTIONS = [
  "stateLimit",
  "samples",
  "seed",
  "onProgress",
  "signal",
] as const;

/** How much work a kind of prediction does unless its options say otherwise. */
export interface Effort {
  readonly stateLimit: number;
  readonly samples: number;
  /** A sampled play counts as unfinished after this many steps. */
  readonly stepLimit: number;
}

/** Checked options, with their defaults filled in. */
export interface Settings extends Effort {
  readonly seed: Seed;
  /** Call it at every unit of work. Now and then it reports progress, and throws if aborted. */
  tick(phase: Progress["phase"], done: number, total: number | null): void;
}

/** A `Map` holds 2^24 keys, and one step may find a million more states than the limit. */
const MOST_STATES = 15_000_000;
const MOST_SAMPLES = 100_000_000;
const TICKS_PER_REPORT = 256;

/** Work is allowed as for this many states, so that a small limit on states means only that. */
const LEAST_ALLOWANCE = 10_000;

export function settingsOf(options: PredictionOptions, effort: Effort): Settings {
  const { stateLimit = effort.stateLimit, samples = effort.samples, seed = 1 } = options;
  const { signal, onProgress } = options;
  if (onProgress !== undefined && typeof onProgress !== "function") {
    failWrongType(["onProgress"], "a function", onProgress);
  }
  if (signal !== undefined && typeof signal?.aborted !== "boolean") {
    failWrongType(["signal"], "an AbortSignal", signal);
  }
  if (stateLimit !== Infinity) checkWhole("stateLimit", stateLimit, 0, Number.MAX_SAFE_INTEGER);
  checkWhole("samples", samples, 1, MOST_SAMPLES);
  let ticks = 0;
  return {
    stateLimit: Math.min(stateLimit, MOST_STATES),
    samples,
    stepLimit: effort.stepLimit,
    seed: deriveSeed(seed, "samples"),
    tick(phase, done, total) {
      if (ticks++ % TICKS_PER_REPORT !== 0) return;
      onProgress?.({ phase, done, total });
      if (signal?.aborted) throw signal.reason ?? new Error("The work was canceled.");
    },
  };
}

/** The work that settings allow, at this much for each state of their limit. */
export function allowance({ stateLimit }: Settings, perState: number): number {
  return Math.max(stateLimit, LEAST_ALLOWANCE) * perState;
}

function checkWhole(name: string, value: number, min: number, max: number): void {
  if (typeof value !== "number") failWrongType([name], "a whole number", value);
  if (Number.isInteger(value) && value >= min && value <= max) return;
  const range = value > max ? `up to ${max.toLocaleString("en")}` : `from ${min}`;
  fail("out_of_range", [name], `Expected a whole number ${range}, found ${describeValue(value)}.`);
}
