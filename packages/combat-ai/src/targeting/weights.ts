import { fail } from "@oddsmith/validation";
import type { Lineup } from "./lineup.js";

/** Whether a pick by weight has targets, and no way to choose among them. */
export function isWeightless({ isWeighted, eligible, isTaunted, scores }: Lineup): boolean {
  return isWeighted && eligible > 0 && !isTaunted && scores.every((score) => score <= 0);
}

/** The chance of each target in a pick by weight, of which at least one is eligible. */
export function weightChances(lineup: Lineup): number[] {
  if (isWeightless(lineup)) {
    fail("invalid_weights", ["weight"], "Every eligible target has a weight of 0 or less.");
  }
  const weights = lineup.scores.map((score) => Math.max(0, score));
  const total = weights.reduce((sum, weight) => sum + weight);
  if (total > 0) return weights.map((weight) => weight / total);
  // A taunt holds even where the taunter weighs nothing.
  return lineup.reasons.map((reason) => (reason ? 0 : 1 / lineup.eligible));
}

/** The index that a roll in [0, 1) chooses. Rounding never lands it on a chance of 0. */
export function indexForRoll(chances: readonly number[], roll: number): number {
  let chosen = -1;
  let reached = 0;
  for (let index = 0; index < chances.length && reached <= roll; index++) {
    const chance = chances[index] as number;
    if (chance > 0) chosen = index;
    reached += chance;
  }
  return chosen;
}
