import {
  PREDICTION_OPTIONS,
  type PredictionOptions,
  type Settings,
  settingsOf,
} from "@oddsmith/analysis";
import {
  checkOptions,
  describeValue,
  failIfAny,
  type Problem,
  unknownName,
} from "@oddsmith/validation";
import type { Book } from "../book/book.js";
import type { PageId } from "../book/definition.js";

/** The options of an analysis that never samples. */
export type AnalysisOptions = Omit<PredictionOptions, "samples" | "seed">;

/** The options of an analysis that aims at a goal. */
export interface SolveOptions extends PredictionOptions {
  /** The ending or endings to reach: by default the wins. `[]` aims for each ending in turn. */
  readonly goal?: PageId | readonly PageId[];
}

type OptionNames = readonly (keyof SolveOptions)[];

export const ANALYSIS_OPTIONS: OptionNames = ["stateLimit", "signal", "onProgress"];
export const SOLVE_OPTIONS: OptionNames = [...PREDICTION_OPTIONS, "goal"];

/** A sampled game counts as unfinished after this many turns, and two more for each page. */
const BASE_TURN_LIMIT = 1000;

export function settingsFor(book: Book, options: SolveOptions, known: OptionNames): Settings {
  checkOptions(options, known);
  const stepLimit = BASE_TURN_LIMIT + 2 * book.pages.size;
  return settingsOf(options, { stateLimit: 1_000_000, samples: 10_000, stepLimit });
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
