import type { Progress, Seed } from "@oddsmith/chance";
import {
  checkOptions,
  describeValue,
  fail,
  failIfAny,
  type Problem,
  unknownName,
} from "@oddsmith/validation";
import type { Book } from "../book/book.js";
import type { PageId } from "../book/definition.js";
import { checkLimit } from "../game/options.js";

/** The options of every analysis. */
export interface AnalysisOptions {
  /** Past this many states, the analysis stops being exact. 1,000,000 by default. */
  readonly stateLimit?: number;
  /** The work is synchronous, so abort from `onProgress`, or run it in a worker and end that. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

/** The options of an analysis that samples past its state limit. */
export interface SamplingOptions extends AnalysisOptions {
  /** The games behind each sampled figure. 10,000 by default. */
  readonly samples?: number;
  /** 1 by default. */
  readonly seed?: Seed;
}

/** The options of an analysis that aims at a goal. */
export interface SolveOptions extends SamplingOptions {
  /** The ending or endings to reach: by default the wins. `[]` aims for each ending in turn. */
  readonly goal?: PageId | readonly PageId[];
}

/** Options with their defaults filled in. */
export interface Settings {
  readonly stateLimit: number;
  readonly samples: number;
  readonly seed: Seed;
  /** Call it at every unit of work. Now and then it reports progress, and throws if aborted. */
  tick(phase: Progress["phase"], done: number, total: number | null): void;
}

type OptionNames = readonly (keyof SolveOptions)[];

export const ANALYSIS_OPTIONS: OptionNames = ["stateLimit", "signal", "onProgress"];
export const SAMPLING_OPTIONS: OptionNames = [...ANALYSIS_OPTIONS, "samples", "seed"];
export const SOLVE_OPTIONS: OptionNames = [...SAMPLING_OPTIONS, "goal"];

const DEFAULT_SEED = 1;
const DEFAULT_STATE_LIMIT = 1_000_000;
const DEFAULT_SAMPLES = 10_000;
const SAMPLE_LIMIT = 100_000_000;
const TICKS_PER_REPORT = 1024;

export function settingsOf(options: SolveOptions, known: OptionNames): Settings {
  checkOptions(options, known);
  const { signal, onProgress, seed = DEFAULT_SEED } = options;
  const samples = checkLimit("samples", options.samples ?? DEFAULT_SAMPLES);
  if (samples > SAMPLE_LIMIT) fail("limit_exceeded", ["samples"], "At most 100,000,000 samples.");
  let ticks = 0;
  return {
    stateLimit: checkLimit("stateLimit", options.stateLimit ?? DEFAULT_STATE_LIMIT),
    samples,
    seed,
    tick(phase, done, total) {
      if (ticks++ % TICKS_PER_REPORT !== 0) return;
      onProgress?.({ phase, done, total });
      signal?.throwIfAborted();
    },
  };
}

/** The endings to aim for, which may be none. */
export function goalOf(book: Book, goal: SolveOptions["goal"] = book.wins): readonly string[] {
  const pages = [...new Set([goal].flat().map(String))];
  failIfAny(pages.flatMap((page) => goalProblem(book, page) ?? []));
  return pages;
}

function goalProblem(book: Book, page: string): Problem | undefined {
  if (book.endings.includes(page)) return undefined;
  if (!book.pages.has(page)) {
    return unknownName("unknown_page", ["goal"], "ending", page, book.endings);
  }
  const message = `A goal must be an ending, but page ${describeValue(page)} has choices.`;
  return { code: "not_an_ending", path: ["goal"], message };
}
