import type { Bounds, Predicted } from "@oddsmith/analysis";
import type { Multiplier } from "./multipliers.js";
import type { PointOfNoReturn } from "./no-return.js";
import type { BookProblem } from "./problem.js";
import type { RouteStep } from "./route.js";
import type { RolledStart } from "./starts.js";
import type { StrategyPage } from "./strategy.js";
import type { ChoiceValue } from "./valuation.js";

/** How games end when every allowed choice is equally likely. */
export interface RandomPlay {
  /** The chance of each ending that play can reach. Play ends at the goal too. */
  readonly endings: Readonly<Record<string, number>>;
  /** The chance of a dead end, an endless loop, a fault or a stub. */
  readonly unfinished: number;
  /** The chance of reaching the goal. Null with no goal. */
  readonly chance: number | null;
}

/** The odds of a book. */
export interface Solution extends Predicted<SolutionFigures> {}

export interface SolutionFigures {
  /** The goals that were aimed for, if any. */
  readonly goal: readonly string[];
  /** The best chance of reaching the goal. Null with no goal, or where it is not exact. */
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
  /** Where the opening rolls values, the best chance with each. Empty with no goal, or if sampled. */
  readonly starts: readonly RolledStart[];
  /** A shortest way to the goal. Null where none was found. */
  readonly route: readonly RouteStep[] | null;
  /** At most 50, those with the longest walk first. Empty with no goal, or if sampled. */
  readonly pointsOfNoReturn: readonly PointOfNoReturn[];
  readonly randomPlay: RandomPlay;
  /** The chance that random play stops at each page that is not written yet. */
  readonly stubs: Readonly<Record<string, number>>;
  /** The errors that play can run into, or if sampled, that it was seen to. A game that does is lost. */
  readonly faults: readonly BookProblem[];
  /** If sampled, what most multiplies the states. */
  readonly multipliers: readonly Multiplier[];
}
