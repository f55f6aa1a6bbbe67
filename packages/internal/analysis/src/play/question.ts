import type { Branch } from "@oddsmith/chance";
import type { Mean, Spread } from "../accuracy.js";
import type { Wait } from "./waits.js";

/** A number about a play, which starts at 0 and which each event may raise. */
export interface Count<Event> {
  /** What an event means to it. At 0, the count stays as it is. */
  effectOf(event: Event): number;
  /** By default the effect is added. It must never lower the count. */
  apply?(count: number, effect: number): number;
  /** A count that no event can raise, if there is one. Saying so saves work. */
  readonly top?: number;
}

/** What to work out beside where play ends. The lists describe the plays that finish. */
export interface Question<Event> {
  /** Counts of whole numbers, whose every value's chance is wanted. */
  readonly spreads?: readonly Count<Event>[];
  /** Sums of effects whose mean is enough, which is far cheaper. Every play must finish. */
  readonly means?: readonly Count<Event>[];
  /** Counts for whose first effect the wait is wanted, in periods. Only the horizon may end play. */
  readonly waits?: readonly Count<Event>[];
}

/** The answer to a `Question`, whether it was solved or sampled. */
export interface Findings<State> {
  /** The distinct states in which play ends, with their chances. */
  readonly ends: readonly Branch<State>[];
  /** The chance that it never does. */
  readonly unfinished: number;
  /** Where such play enters a loop with no way out, or where a sample was given up. */
  readonly stalls: readonly Branch<State>[];
  /** In the order of the question's lists. */
  readonly spreads: readonly Spread[];
  readonly means: readonly Mean[];
  readonly waits: readonly Wait[];
}

/** 1 if any event passes the test, and otherwise 0. */
export function ever<Event>(test: (event: Event) => boolean): Count<Event> {
  return { effectOf: (event) => (test(event) ? 1 : 0), apply: Math.max, top: 1 };
}

export function raised({ apply }: Count<never>, count: number, effect: number): number {
  return apply ? apply(count, effect) : count + effect;
}
