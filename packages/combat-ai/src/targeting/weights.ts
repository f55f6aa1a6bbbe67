import type { Lineup } from "./lineup.js";

/** The weights of a pick by weight. Where no eligible target has any, all are equally likely. */
export function weightsOf({ scores, reasons }: Lineup): readonly number[] {
  for (const score of scores) if (score > 0) return scores;
  return Array.from(reasons, (reason) => (reason ? 0 : 1));
}

/** The chance of each target in a pick by weight, of which at least one is eligible. */
export function weightChances(lineup: Lineup): number[] {
  const weights = weightsOf(lineup).map((weight) => Math.max(0, weight));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

/** The index that a roll in [0, 1) chooses. Rounding never lands it on a weight of 0 or less. */
export function indexForRoll(weights: readonly number[], roll: number): number {
  let total = 0;
  for (let index = 0; index < weights.length; index++)
    total += Math.max(weights[index] as number, 0);
  const mark = roll * total;
  let chosen = -1;
  let reached = 0;
  for (let index = 0; index < weights.length && reached <= mark; index++) {
    const weight = weights[index] as number;
    if (weight <= 0) continue;
    chosen = index;
    reached += weight;
  }
  return chosen;
}
