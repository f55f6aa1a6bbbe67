import type { Accuracy, Progress } from "@oddsmith/analysis";
import { createRng, type Seed } from "@oddsmith/chance";
import { checkOptions } from "@oddsmith/validation";
import { wholeNumber } from "../guards.js";
import { hitsOn } from "../targeting/focus.js";
import { readLineup } from "../targeting/lineup.js";
import type { Situation, Targeting } from "../targeting/types.js";
import { affordableStates, type Barrage, exactShares } from "./exact-shares.js";
import { byId } from "./odds.js";
import { sampledShares } from "./sampled-shares.js";

/** How to predict a run of attacks. Every attack hits, and HP stands still. */
export interface ShareOptions {
  /** From 1 to 1,000. */
  readonly attacks: number;
  /** Focus decays by the profile's `roundDecay` after this many attacks. Default 1. */
  readonly attacksPerRound?: number;
  /** The most states to solve exactly. Default 100,000, and fewer past 8 targets. */
  readonly stateLimit?: number;
  /** The runs to sample past the state limit, from 100 to 1,000,000. Default 10,000 or fewer. */
  readonly samples?: number;
  /** The seed for sampling. Default 1. */
  readonly seed?: Seed;
  /** The work is synchronous, so abort from `onProgress`, or run it in a worker and end that. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

/** The part of a run of attacks that each target can expect. */
export interface Shares extends Accuracy {
  /** By id, from 0 to 1. */
  readonly shares: Readonly<Record<string, number>>;
  /** The 95% half-width of each share, which is 0 when exact. `errorBound` is the largest. */
  readonly errorBounds: Readonly<Record<string, number>>;
}

export const SHARE_OPTIONS = [
  "attacks",
  "attacksPerRound",
  "focus",
  "context",
  "stateLimit",
  "samples",
  "seed",
  "signal",
  "onProgress",
] as const;

/** How much work a prediction does unless its options say otherwise. */
export interface Effort {
  readonly states: number;
  /** Sampling scores each target at each attack of each run. This bounds the total. */
  readonly scores: number;
}

const FULL_EFFORT: Effort = { states: 100_000, scores: 4_000_000 };
const ATTACK_LIMIT = 1000;

/** Checks the options of a prediction, and reads the party. */
export function planBarrage<T, C>(
  targets: readonly T[],
  targeting: Targeting<T, C>,
  options: Situation<C> & ShareOptions,
  effort: Effort = FULL_EFFORT,
): { barrage: Barrage; stateLimit: number; samples: number } {
  const attacks = wholeNumber("attacks", options.attacks, 1, ATTACK_LIMIT);
  const lineup = readLineup(targets, targeting, options);
  const { attacksPerRound = 1, stateLimit = affordableStates(effort.states, lineup) } = options;
  wholeNumber("attacksPerRound", attacksPerRound, 1, ATTACK_LIMIT);
  wholeNumber("stateLimit", stateLimit, 0, 5_000_000);
  const affordable = Math.floor(effort.scores / (attacks * lineup.ids.length));
  const samples = options.samples ?? Math.min(10_000, Math.max(1000, affordable));
  wholeNumber("samples", samples, 100, 1_000_000);
  const checkpoint = (progress: Progress): void => {
    options.onProgress?.(progress);
    options.signal?.throwIfAborted();
  };
  const hits = lineup.ids.map((id) => hitsOn(options.focus ?? {}, id));
  return { barrage: { lineup, hits, attacks, attacksPerRound, checkpoint }, stateLimit, samples };
}

/**
 * How a run of attacks spreads over a party as focus builds up. It is exact within the state limit,
 * and past it samples the real picker and says so.
 */
export function attackShares<T, C>(
  targets: readonly T[],
  targeting: Targeting<T, C>,
  options: Situation<C> & ShareOptions,
): Shares {
  checkOptions(options, SHARE_OPTIONS);
  return predictShares(targets, targeting, options);
}

/** `attackShares`, for callers whose options hold more than its own. */
export function predictShares<T, C>(
  targets: readonly T[],
  targeting: Targeting<T, C>,
  options: Situation<C> & ShareOptions,
): Shares {
  const { barrage, stateLimit, samples } = planBarrage(targets, targeting, options);
  const rng = createRng(options.seed ?? 1);

  const { shares: exact, states } = exactShares(barrage, stateLimit);
  const { shares, errorBounds } = exact
    ? { shares: exact, errorBounds: exact.map(() => 0) }
    : sampledShares(barrage, samples, rng);
  return {
    method: exact ? "exact" : "sampled",
    errorBound: Math.max(0, ...errorBounds),
    states,
    samples: exact ? 0 : samples,
    samplingReason: exact ? null : "state_limit",
    shares: byId(barrage.lineup, shares),
    errorBounds: byId(barrage.lineup, errorBounds),
  };
}
