// A noisy score is uniform on an interval. Given that one lands on x, each of the others is above
// x with a chance that is linear in x between the ends of those intervals. So on each such piece
// the chance of being picked is a polynomial, which Gauss-Legendre integrates exactly, and without
// the cancellation that expanding it would suffer.
import { fail } from "@oddsmith/validation";
import type { Lineup } from "./lineup.js";
import { gaussLegendre } from "./quadrature.js";
import { indexAtRank, rankChances } from "./ranks.js";
import { weightChances } from "./weights.js";

/** The work grows with the cube of the number of close scores. */
export const TARGET_LIMIT = 500;

/** The exact chance that each target is picked. */
export function chancesOf(lineup: Lineup): number[] {
  const { profile, scores, eligible } = lineup;
  if (scores.length > TARGET_LIMIT) {
    fail("limit_exceeded", ["targets"], `Expected at most ${TARGET_LIMIT} targets.`);
  }
  if (lineup.isWeighted && eligible > 0) return weightChances(lineup);
  const ranks = rankChances(profile.rankWeights, eligible);
  const chances = scores.map(() => 0);
  if (profile.noise === 0 || eligible <= 1) {
    ranks.forEach((chance, rank) => {
      chances[indexAtRank(scores, rank)] = chance;
    });
    return chances;
  }

  // In these units each interval is 1 long, and the highest ends at 0.
  const best = Math.max(...scores);
  const tops = scores.map((score) => (score - best) / (2 * profile.noise));
  const ends = [...tops, ...tops.map((top) => top - 1)].sort((a, b) => b - a);

  let high = 0;
  for (const low of ends) {
    if (low === high) continue;
    const inside: number[] = [];
    let above = 0;
    tops.forEach((top, index) => {
      if (top - 1 >= high) above += 1;
      else if (top >= high) inside.push(index);
    });
    // No lower score is ever picked. This also stops short of the targets that were left out.
    if (above >= ranks.length) break;
    const ranksLeft = ranks.slice(above);
    for (const { at, weight } of gaussLegendre(Math.ceil(inside.length / 2))) {
      const beats = inside.map((index) => (tops[index] as number) - high + at * (high - low));
      pickChancesAt(beats, ranksLeft).forEach((chance, place) => {
        (chances[inside[place] as number] as number) += chance * weight * (high - low);
      });
    }
    high = low;
  }
  return chances;
}

/**
 * For each candidate, its chance of being picked if it lands on a point that the candidates beat
 * with the chances `beats`. One pass from each end avoids a pass for each candidate.
 */
function pickChancesAt(beats: readonly number[], ranks: readonly number[]): number[] {
  const width = ranks.length;
  // Row i: the chance that exactly k of the candidates before i are above the point.
  const before = ranks.map((_, rank): number => (rank === 0 ? 1 : 0));
  for (let cell = 0; cell < (beats.length - 1) * width; cell++) {
    const beat = beats[Math.floor(cell / width)] as number;
    const oneFewer = cell % width === 0 ? 0 : (before[cell - 1] as number);
    before.push((before[cell] as number) * (1 - beat) + oneFewer * beat);
  }

  // The chance of being picked with k earlier candidates above, averaged over the later ones.
  const payoff = [...ranks, 0];
  const chances = beats.slice();
  for (let index = beats.length - 1; index >= 0; index--) {
    const beat = beats[index] as number;
    let chance = 0;
    for (let rank = 0; rank < width; rank++) {
      const here = payoff[rank] as number;
      chance += (before[index * width + rank] as number) * here;
      payoff[rank] = here * (1 - beat) + (payoff[rank + 1] as number) * beat;
    }
    chances[index] = chance;
  }
  return chances;
}
