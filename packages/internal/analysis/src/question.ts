/** Chances that differ by no more than this differ by rounding alone. */
export const ROUNDING = 1e-14;

/** A number about a game, which starts at 0 and which each event may raise. */
export interface Count<Event, State = never> {
  /** What an event means to it. At 0, the count stays as it is. */
  effectOf(event: Event): number;
  /** Only the events for which the question's `subjectsOf` lists this can have an effect on it. */
  readonly subject?: unknown;
  /** By default the effect is added. Where play can loop, it must never lower the count. */
  apply?(count: number, effect: number): number;
  /** Reads it off a game's last state, which is quicker than following a sampled game's events. */
  totalIn?(end: State): number;
}

/** A number that is read off the state in which a game ends. It lies from 0 up to `max`. */
export interface Reading<State> {
  of(end: State): number;
  readonly max: number;
}

/** The counts that must all have had an effect, for a wait to be over. */
export type Wanted<Event> = readonly Count<Event>[];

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
  /** Waits, in periods, until each of some counts has had an effect. Only the horizon may end play. */
  readonly waits?: readonly Wanted<Event>[];
  /** What an event is about, which saves asking each of many counts about it. */
  subjectsOf?(event: Event): Iterable<unknown>;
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

/** A wait is the sum of its terms, each by its weight. The wait for one thing has one term. */
export interface WaitTerm extends FirstPeriods {
  readonly weight: number;
}

/** Each value that can occur, from the least, with its chance. */
export type Chances = readonly (readonly [value: number, chance: number])[];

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
  readonly spreads: readonly Chances[];
  readonly means: readonly Moments[];
  readonly waits: readonly (readonly WaitTerm[])[];
  readonly games?: readonly (string | null)[];
}

export function asksOnlyWaits<State, Event>(question: Question<State, Event>): boolean {
  const { waits, subjectsOf: _, ...rest } = question;
  return waits !== undefined && Object.keys(rest).length === 0;
}

/** 1 if any event passes the test, and otherwise 0. */
export function ever<Event>(test: (event: Event) => boolean): Count<Event> {
  return { effectOf: (event) => (test(event) ? 1 : 0), apply: Math.max };
}

export function momentsOf(weighted: Chances): Moments {
  const total = weighted.reduce((sum, [, weight]) => sum + weight, 0) || 1;
  const mean = weighted.reduce((sum, [value, weight]) => sum + weight * value, 0) / total;
  const squares = weighted.reduce((sum, [value, weight]) => sum + weight * (value - mean) ** 2, 0);
  return { mean, variance: squares / total };
}
