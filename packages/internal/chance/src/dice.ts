import type { Dice } from "@oddsmith/formula";
import { type Outcomes, weighted } from "./outcomes.js";

/** The sum of the faces that a term keeps. */
export function keptSum(faces: readonly number[], { count, kept, keeps }: Dice): number {
  const order = keeps === "highest" ? -1 : 1;
  const counted = kept < count ? [...faces].sort((a, b) => order * (a - b)).slice(0, kept) : faces;
  return counted.reduce((sum, face) => sum + face, 0);
}

/** The chance of each sum of a term. A prediction branches on these, never on faces. */
export function sumsOf(dice: Dice): Outcomes<number> {
  return weighted((dice.kept < dice.count ? keptSums(dice) : plainSums(dice)).entries());
}

function plainSums({ count, sides }: Dice): Float64Array {
  let sums = Float64Array.of(1);
  for (let die = 0; die < count; die++) {
    const next = new Float64Array(sums.length + sides);
    for (let face = 1; face <= sides; face++) addShifted(next, sums, face, 1 / sides);
    sums = next;
  }
  return sums;
}

/** Goes through the faces from the most wanted, and settles how many dice show each. */
function keptSums({ count, sides, kept, keeps }: Dice): Float64Array {
  const table = (): Float64Array[] =>
    Array.from({ length: count + 1 }, () => new Float64Array(kept * sides + 1));
  // By the number of dice that are settled, the chance of each sum so far.
  let bySettled = [Float64Array.of(1)] as Float64Array[];
  for (let rank = 0; rank < sides; rank++) {
    const face = keeps === "highest" ? sides - rank : rank + 1;
    const next = table();
    bySettled.forEach((sums, settled) => {
      let share = 1;
      for (let showing = 0; settled + showing <= count; showing++) {
        const counted = Math.max(0, Math.min(showing, kept - settled));
        addShifted(next[settled + showing] as Float64Array, sums, counted * face, share);
        share *= (count - settled - showing) / (showing + 1) / sides;
      }
    });
    bySettled = next;
  }
  return bySettled[count] as Float64Array;
}

function addShifted(totals: Float64Array, chances: Float64Array, shift: number, share: number) {
  const length = Math.min(chances.length, totals.length - shift);
  for (let sum = 0; sum < length; sum++) {
    (totals[sum + shift] as number) += (chances[sum] as number) * share;
  }
}
