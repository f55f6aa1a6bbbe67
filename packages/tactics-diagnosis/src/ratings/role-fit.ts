import type { TeamSlot } from "../team/team.js";
import type { Scout } from "./scout.js";
import { mean } from "./values.js";

/** How a player's attributes suit a role. It is `unknown` if too few of them are known. */
export type Suitability = "good" | "fair" | "poor" | "unknown";

/** In margins. A single rating varies more than a mean, so it must be far lower to count alone. */
const POOR_MEAN = -1.5;
const POOR_RATING = -4;
const GOOD_MEAN = 1;

/** A slot's player, rated at what the slot needs. */
export interface RoleFit {
  readonly slot: TeamSlot;
  readonly suitability: Suitability;
  /** The mean distance from the reference, in margins. */
  readonly fit: number;
  /** The needs that he is poor at, and those that he is good at. */
  readonly lacks: readonly string[];
  readonly excels: readonly string[];
}

/** Rates what is known of the slot's needs. A verdict needs two of them, or half of them. */
export function roleFitOf(slot: TeamSlot, scout: Scout): RoleFit {
  const gaps: number[] = [];
  const lacks: string[] = [];
  const excels: string[] = [];
  for (const need of slot.needs) {
    const gap = scout.glance([slot], need);
    if (!Number.isNaN(gap)) gaps.push(gap);
    if (gap <= -1) lacks.push(need);
    if (gap >= 1) excels.push(need);
  }
  const fit = mean(gaps);
  const isKnown = gaps.length > 0 && gaps.length >= Math.min(2, slot.needs.length / 2);
  return { slot, suitability: isKnown ? verdictOn(fit, gaps) : "unknown", fit, lacks, excels };
}

function verdictOn(fit: number, gaps: readonly number[]): Suitability {
  if (fit <= POOR_MEAN || gaps.some((gap) => gap <= POOR_RATING)) return "poor";
  return fit >= GOOD_MEAN ? "good" : "fair";
}
