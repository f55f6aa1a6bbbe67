/** Chances that differ by no more than this differ by rounding alone. */
export const ROUNDING = 1e-14;

/** A number about a game, which starts at 0 and which each event may raise. */
export interface Count<Event, State = never> {
  /** What an event means to it. At 0, the count stays as it is. */
  effectOf(event: Event): number;
  /** By default the effect is added. It must never lower the count. */
  apply?(count: number, effect: number): number;
  /** Reads it off a game's last state, which is quicker than following a sampled game's events. */
  totalIn?(end: State): number;
}

/** A number that is read off the state in which a game ends. It lies from 0 up to `max`. */
export interface Reading<State> {
  of(end: State): number;
  readonly max: number;
}

/** What to work out about the games of a model. */
export interface Question<State, Event = never> {
  /** Names how a game has ended, or gives null for an end that counts as unfinished. */
  outcomeOf?(end: State): string | null;
  /** Tests of the state in which a game ends or is stuck, whose chances are wanted. */
  readonly tests?: readonly ((last: State) => boolean)[];
  /** Their means are over the games that end. */
  readonly readings?: readonly Reading<State>[];
  /** Counts of whole numbers, whose every value's chance is wanted, over the games that end. */
  readonly spreads?: readonly Count<Event, State>[];
  /** Sums of effects whose mean is enough, which is far cheaper. */
  readonly means?: readonly Count<Event, State>[];
  /** Counts for whose first effect the wait is wanted, in periods. Only the horizon may end play. */
  readonly waits?: readonly Count<Event, State>[];
  /** Whether to keep each sampled game's outcome, to compare it with another's on the same dice. */
  readonly keepsGames?: boolean;
}

/** The mean of some values, and their variance. */
export interface Moments {
  readonly mean: number;
  readonly variance: number;
}

/** When something first comes. */
export interface FirstPeriods {
  /** The chance that it is in each period, from period 1. */
  readonly firsts: readonly number[];
  /** The chance that it is later, and the share of that which has it in each period, if known. */
  readonly stillWaiting: number;
  readonly rate: number;
}

/** The answer to a `Question`, solved or sampled. Each list follows the question's. */
export interface Findings {
  /** The chance of each outcome that occurs. Null is for the games that are known not to finish. */
  readonly outcomes: ReadonlyMap<string | null, number>;
  /** The share of the sampled games that were cut off, and whose outcome is not known. */
  readonly cutOff: number;
  /** The chance that a game ends. */
  readonly ended: number;
  /** For each test, the chance that it passes in a game that was not cut off, and in one that was. */
  readonly tests: readonly { readonly known: number; readonly cutOff: number }[];
  readonly readings: readonly Moments[];
  /** The chance of 0, of 1, and so on. */
  readonly spreads: readonly number[][];
  readonly means: readonly Moments[];
  readonly waits: readonly FirstPeriods[];
  readonly games?: readonly (string | null)[];
}

/** 1 if any event passes the test, and otherwise 0. */
export function ever<Event>(test: (event: Event) => boolean): Count<Event> {
  return { effectOf: (event) => (test(event) ? 1 : 0), apply: Math.max };
}

/** Weights by value from 0, as chances that add up to 1. */
export function normalized(weights: readonly number[], low = 0): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  if (total === 0) return [];
  let end = weights.length;
  while (!weights[end - 1]) end--;
  return Array.from({ length: low + end }, (_, value) => (weights[value - low] || 0) / total);
}
