import { checkedDraw, type Rng } from "@oddsmith/chance/rng";
import { checkOptions } from "@oddsmith/validation";
import { reject } from "../guards.js";
import { isForced, type Lineup, readLineup } from "./lineup.js";
import { indexAtRank, rankForRoll } from "./ranks.js";
import type { Situation, Targeting } from "./types.js";
import { indexForRoll, weightsOf } from "./weights.js";

/** The options of `pickTarget`. */
export type PickOptions<C = undefined> = Situation<C> & { readonly rng: Rng };

/** The outcome of `pickTarget`. */
export interface Decision<T> {
  /** The game's own entity, or `null` if none was eligible. */
  readonly target: T | null;
  /** Whether a taunt left no choice. Record no hit then. */
  readonly forced: boolean;
  /** What `explainPick` reads. Its content is private, and is not for storing. */
  readonly trace: unknown;
}

const OPTIONS = ["rng", "focus", "context"] as const;

export interface Trace {
  /** Its scores have had their noise added. */
  readonly lineup: Lineup;
  readonly terms: object | undefined;
  /** The index of the chosen target, or -1. */
  readonly chosen: number;
}

/** Draws a target, and returns its index, or -1. A pick by rank adds noise to the scores in place. */
export function drawIndex(lineup: Lineup, rng: Rng): number {
  const { profile, reasons, scores, eligible } = lineup;
  if (eligible === 0) return -1;
  if (lineup.isWeighted) return indexForRoll(weightsOf(lineup), checkedDraw(rng));
  const { noise, rankWeights } = profile;
  for (let index = 0; index < scores.length; index++) {
    if (!reasons[index]) (scores[index] as number) += checkedDraw(rng) * 2 * noise - noise;
  }
  return indexAtRank(scores, rankForRoll(rankWeights, eligible, checkedDraw(rng)));
}

/**
 * Chooses whom an enemy attacks. It draws once for each eligible target, in input order, and then
 * once for the rank. A pick by weight draws once. With no eligible target it draws nothing.
 */
export function pickTarget<T, C>(
  targets: readonly T[],
  targeting: Targeting<T, C>,
  options: PickOptions<C>,
): Decision<T> {
  const rng = options?.rng;
  if (typeof rng !== "function") reject(["rng"], "a function", rng);
  checkOptions(options, OPTIONS);
  const lineup = readLineup(targets, targeting, options);
  const chosen = drawIndex(lineup, rng);
  const trace: Trace = { lineup, terms: targeting.terms, chosen };
  return { target: targets[chosen] ?? null, forced: isForced(lineup), trace };
}
