// Ranks count from 0 here. The last rank present takes the weight of the missing ones.

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The chance that each rank is chosen, among `count` candidates. */
export function rankChances(weights: readonly number[], count: number): number[] {
  const total = sum(weights);
  return weights
    .slice(0, count)
    .map((weight, rank) => (rank === count - 1 ? sum(weights.slice(rank)) : weight) / total);
}

/** The rank that a roll in [0, 1) chooses, among `count` candidates. */
export function rankForRoll(weights: readonly number[], count: number, roll: number): number {
  const total = sum(weights);
  let reached = 0;
  for (let rank = 0; rank < count - 1; rank++) {
    reached += weights[rank] as number;
    if (roll < reached / total) return rank;
  }
  return count - 1;
}

/** Which score holds a rank; equal ones keep their order. For the top few, scans beat a sort. */
export function indexAtRank(scores: readonly number[], rank: number): number {
  let found = -1;
  let ceiling = Infinity;
  for (let pass = 0; pass <= rank; pass++) {
    const previous = found;
    let best = -Infinity;
    for (let index = 0; index < scores.length; index++) {
      const score = scores[index] as number;
      if (score > best && (score < ceiling || (score === ceiling && index > previous))) {
        best = score;
        found = index;
      }
    }
    ceiling = best;
  }
  return found;
}

/** `indexAtRank` for every rank at once. */
export function rankOrder(scores: readonly number[]): number[] {
  return [...scores.keys()].sort((a, b) => (scores[b] as number) - (scores[a] as number));
}
