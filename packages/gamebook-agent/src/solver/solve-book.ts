import {
  type Accuracy,
  BestPlay,
  type Bounds,
  bestChance,
  type Prediction,
  predict,
} from "@oddsmith/analysis";
import type { Book } from "../book/book.js";
import { assertLoaded } from "../book/loaded.js";
import { openingsOf } from "../rules/step.js";
import { type ChoiceValue, valuationOf } from "./choice-values.js";
import { goalOf, SOLVE_OPTIONS, type SolveOptions, settingsFor } from "./options.js";
import { BookModel, type BookState, goalOn } from "./space/book-model.js";
import { type Space, spaceOf } from "./space/space.js";
import { type StrategyPage, strategyOf } from "./strategy.js";

/** How games end when every allowed choice is equally likely. */
export interface RandomPlay {
  /** The chance of each ending that play can reach. */
  readonly endings: Readonly<Record<string, number>>;
  /** The chance of a dead end or an endless loop. */
  readonly unfinished: number;
  /** The chance of ending on the goal. Null with no goal. */
  readonly chance: number | null;
}

/** The odds of a book. */
export interface Solution extends Accuracy {
  /** The endings that were aimed for, if any. */
  readonly goal: readonly string[];
  /** The best chance of ending on the goal. Null with no goal, or where it is not exact. */
  readonly optimal: number | null;
  /** What that chance lies between. Null with no goal. */
  readonly optimalBounds: Bounds | null;
  /** With no goal, the best chance of each ending, if aimed for. Null if that is not exact. */
  readonly optimalByEnding: Readonly<Record<string, number>> | null;
  /** With no goal, what each of those lies between. */
  readonly optimalBoundsByEnding: Readonly<Record<string, Bounds>> | null;
  /** The value of each first choice. Empty with no goal, or where dice fall before it. */
  readonly choices: readonly ChoiceValue[];
  /** A summary of the best strategy. Empty with no goal, or if sampled. */
  readonly strategy: readonly StrategyPage[];
  readonly randomPlay: RandomPlay;
}

type Aimed = Omit<Solution, keyof Accuracy | "goal" | "randomPlay"> & { accuracy: Accuracy };

const UNAIMED = {
  optimal: null,
  optimalBounds: null,
  optimalByEnding: null,
  optimalBoundsByEnding: null,
  choices: [],
  strategy: [],
};

/** Works out the best chance of reaching a goal, how to get it, and the odds of random play. */
export function solveBook(book: Book, options: SolveOptions = {}): Solution {
  assertLoaded(book);
  const settings = settingsFor(book, options, SOLVE_OPTIONS);
  const goal = goalOf(book, options.goal);
  const space = spaceOf(new BookModel(book), settings);
  const random = predict(space);
  const { accuracy, ...aimed } = goal.length > 0 ? aimAt(space, goal) : aimAtEach(space);
  return {
    ...(accuracy.method === "exact" ? random.accuracy : accuracy),
    goal,
    ...aimed,
    randomPlay: randomPlayOf(random, book, goal),
  };
}

function aimAt(space: Space, goal: readonly string[]): Aimed {
  const { book } = space;
  const best = new BestPlay(space, goalOn(book, goal));
  const { chance, bounds } = best.atStart();
  const [opening, another] = openingsOf(book).map(({ result }) => result);
  const worths = opening && !another ? best.at(opening) : undefined;
  return {
    ...UNAIMED,
    accuracy: best.accuracy,
    optimal: chance,
    optimalBounds: bounds,
    choices: opening && worths ? valuationOf(opening, book, worths).choices : [],
    strategy: best.plan ? strategyOf(space, best.plan) : [],
  };
}

function aimAtEach(space: Space): Aimed {
  const { book } = space;
  const worths = book.endings.map((page) => ({ page, ...bestChance(space, goalOn(book, [page])) }));
  const inexact = worths.find(({ chance }) => chance === null);
  const chances = Object.fromEntries(worths.map(({ page, bounds }) => [page, bounds.min]));
  return {
    ...UNAIMED,
    accuracy: (inexact ?? worths[0])?.accuracy as Accuracy,
    optimalByEnding: inexact ? null : chances,
    optimalBoundsByEnding: Object.fromEntries(worths.map(({ page, bounds }) => [page, bounds])),
  };
}

function randomPlayOf(
  { ends, unfinished, chanceOf }: Prediction<BookState, string>,
  book: Book,
  goal: readonly string[],
): RandomPlay {
  const byPage = new Map<string, number>();
  for (const { result, chance } of ends) {
    byPage.set(result.page, Math.min((byPage.get(result.page) ?? 0) + chance, 1));
  }
  const endings = new Set(book.endings);
  const reached = book.endings.filter((page) => byPage.has(page));
  return {
    endings: Object.fromEntries(reached.map((page) => [page, byPage.get(page) ?? 0])),
    unfinished: Math.min(unfinished + chanceOf(({ page }) => !endings.has(page)), 1),
    chance: goal.length > 0 ? chanceOf(({ page }) => goal.includes(page)) : null,
  };
}
