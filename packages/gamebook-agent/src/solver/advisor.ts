import { type Accuracy, coach } from "@oddsmith/analysis";
import { fail } from "@oddsmith/validation";
import type { Book } from "../book/book.js";
import { assertLoaded } from "../book/loaded.js";
import type { Position } from "../rules/sheet.js";
import { type Valuation, valuationOf } from "./choice-values.js";
import { goalOf, SOLVE_OPTIONS, type SolveOptions, settingsFor } from "./options.js";
import { BookModel, goalOn } from "./space/book-model.js";

/** What each choice of a position is worth, and which to take. */
export interface Advice extends Accuracy, Valuation {}

/** Knows the best play of one book for one goal. */
export interface Advisor {
  readonly book: Book;
  readonly goal: readonly string[];
  /** Takes a game, a save or a cockpit's `position`. The first call solves; later ones look up. */
  advise(position: Position<unknown>): Advice;
}

/** Prepares hints for a book. It throws `missing_goal` with no goal and no marked win. */
export function createAdvisor(book: Book, options: SolveOptions = {}): Advisor {
  assertLoaded(book);
  const settings = settingsFor(book, options, SOLVE_OPTIONS);
  const goal = goalOf(book, options.goal);
  if (goal.length === 0) {
    fail("missing_goal", ["goal"], "Advice needs a goal: name one, or mark an ending as a win.");
  }
  const value = coach(new BookModel(book), goalOn(book, goal), settings);
  const advise = (position: Position): Advice => {
    const worth = value(position);
    return { ...worth.accuracy, ...valuationOf(position, book, worth) };
  };
  return { book, goal, advise };
}
