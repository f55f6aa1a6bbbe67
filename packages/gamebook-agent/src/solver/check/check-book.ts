import type { Settings } from "@oddsmith/analysis";
import { isOddsmithError } from "@oddsmith/validation";
import type { Book } from "../../book/book.js";
import { GameRepository } from "../../loading/game-repository.js";
import { ANALYSIS_OPTIONS, type AnalysisOptions, settingsFor } from "../options.js";
import { type Space, spaceOf } from "../space/space.js";
import { Coverage } from "./coverage.js";
import { nameProblems } from "./names.js";
import { type BookProblem, fromLoadProblem } from "./problem.js";
import { trapProblems } from "./traps.js";

/** What a check found. */
export interface BookCheck {
  /** Errors first, and then in the order of the pages. */
  readonly problems: readonly BookProblem[];
  /** False if the book did not load or passed the state limit, so that there may be more. */
  readonly complete: boolean;
  /** The states that were explored. */
  readonly states: number;
}

/**
 * Finds what is broken in a book by following every play of it. It takes a `Book`, a parsed
 * object, or a function that reads one, and reports load errors as problems without throwing.
 */
export function checkBook(source: unknown, options: AnalysisOptions = {}): BookCheck {
  let book: Book;
  try {
    book = new GameRepository(typeof source === "function" ? source() : source).book as Book;
  } catch (error) {
    if (!isOddsmithError(error)) throw error;
    return { problems: error.problems.map(fromLoadProblem), complete: false, states: 0 };
  }
  const { space, problems } = exploreAndCheck(book, settingsFor(book, options, ANALYSIS_OPTIONS));
  return { problems, complete: space.isComplete, states: space.states };
}

export function exploreAndCheck(
  book: Book,
  settings: Settings,
): { space: Space; problems: BookProblem[] } {
  const coverage = new Coverage(book);
  const space = spaceOf(coverage, settings);
  const numberOf = ({ page }: BookProblem): number => space.links.numbers.get(page ?? "") ?? 0;
  const byPage = (a: BookProblem, b: BookProblem): number => numberOf(a) - numberOf(b);
  const warnings = [...coverage.problems(space), ...nameProblems(book, coverage.effects(space))];
  const problems = [...trapProblems(space).sort(byPage), ...warnings.sort(byPage)];
  if (!space.isComplete) problems.push(cutShort(space));
  return { space, problems };
}

function cutShort({ states }: Space): BookProblem {
  const stop = `The check stopped at its limit, after ${states.toLocaleString("en")} states.`;
  const message = `${stop} What it reports is real, but it says nothing of the plays beyond.`;
  return { code: "state_limit", severity: "warning", page: null, path: [], message };
}
