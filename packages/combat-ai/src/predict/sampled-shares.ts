import type { Rng } from "@oddsmith/chance";
import { setHits } from "../targeting/lineup.js";
import { drawIndex } from "../targeting/pick.js";
import { afterHit, type Barrage } from "./exact-shares.js";

const Z_95 = 1.96;

/** An outcome that no sample showed may still have a chance of up to 3 / samples. */
const UNSEEN = 3;

const SAMPLES_PER_CHECKPOINT = 256;

/** Each target's mean share over runs of the real picker, with its 95% half-width. */
export function sampledShares(
  barrage: Barrage,
  samples: number,
  rng: Rng,
): { shares: number[]; errorBounds: number[] } {
  const sums = barrage.lineup.ids.map(() => 0);
  const squares = sums.slice();
  for (let sample = 0; sample < samples; sample++) {
    if (sample % SAMPLES_PER_CHECKPOINT === 0) {
      barrage.checkpoint?.({ phase: "sampling", done: sample, total: samples });
    }
    playOnce(barrage, rng).forEach((count, index) => {
      (sums[index] as number) += count;
      (squares[index] as number) += count * count;
    });
  }
  const errorBounds = sums.map((total, index) => {
    if (barrage.lineup.reasons[index]) return 0;
    const variance = ((squares[index] as number) - (total * total) / samples) / (samples - 1);
    const margin = (Z_95 * Math.sqrt(Math.max(0, variance) / samples)) / barrage.attacks;
    return Math.max(margin, UNSEEN / samples);
  });
  return { shares: sums.map((total) => total / samples / barrage.attacks), errorBounds };
}

/** How many of the attacks each target takes in one run. */
function playOnce(barrage: Barrage, rng: Rng): number[] {
  const { lineup, attacks } = barrage;
  const counts = lineup.ids.map(() => 0);
  let { hits } = barrage;
  for (let attack = 0; attack < attacks && lineup.eligible > 0; attack++) {
    setHits(lineup, hits);
    const index = drawIndex(lineup, rng);
    (counts[index] as number) += 1;
    hits = afterHit(barrage, hits, attack, index);
  }
  return counts;
}
