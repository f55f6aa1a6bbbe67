// Reads a wait's figures off its terms. Each term is known period by period, and then geometric.
import { type FirstPeriods, type Moments, momentsOf, ROUNDING, type WaitTerm } from "./question.js";

/** No wait is followed further than this, where adding one period no longer changes a number. */
const MOST_PERIODS = Number.MAX_SAFE_INTEGER;

/** A wait in which every period has the same chance. */
export function geometricWait(rate: number): WaitTerm[] {
  return [{ weight: 1, firsts: [rate], stillWaiting: 1 - rate, rate }];
}

/** Undefined where the wait can be endless, or goes on past what is known. */
export function momentsOfWait(terms: readonly WaitTerm[]): Moments | undefined {
  if (!terms.every(isWhole)) return undefined;
  const moments = terms.map(({ firsts, stillWaiting, rate }) => {
    const weights = firsts.map((first, index): [number, number] => [index + 1, first]);
    if (rate > 0) weights.push([firsts.length + 1 / rate, stillWaiting]);
    return momentsOf(weights);
  });
  const mean = terms.reduce((sum, { weight }, at) => sum + weight * (moments[at]?.mean ?? 0), 0);
  // Only a sampled wait needs its variance, and that has one term.
  return { mean, variance: moments[0]?.variance ?? 0 };
}

/** The chance that a wait is over within so many periods. It errs low past what is known. */
export function chanceWithin(terms: readonly WaitTerm[], periods: number): number {
  let chance = 0;
  let size = 0;
  for (const { weight, firsts, stillWaiting, rate } of terms) {
    const later = Math.max(periods - firsts.length, 0);
    let had = later > 0 ? -stillWaiting * Math.expm1(later * Math.log1p(-rate)) : 0;
    for (let index = 0; index < periods - later; index++) had += firsts[index] as number;
    chance += weight * had;
    size += Math.abs(weight);
  }
  // Where terms cancel, what is left of them by rounding is no chance.
  const dust = terms.length > 1 ? size * Number.EPSILON : 0;
  if (chance <= dust) return 0;
  return chance >= 1 - dust ? 1 : chance;
}

/** The periods by which a share of games have had it, or null if that is not known. */
export function periodsFor(terms: readonly WaitTerm[], share: number): number | null {
  const isEnough = (periods: number): boolean => chanceWithin(terms, periods) >= share - ROUNDING;
  const known = terms.reduce(
    (least, term) => (isWhole(term) ? least : Math.min(least, term.firsts.length)),
    MOST_PERIODS,
  );
  let [low, high] = [0, 1];
  while (!isEnough(high)) {
    if (high >= known) return null;
    [low, high] = [high, Math.min(2 * high, known)];
  }
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (isEnough(middle)) high = middle;
    else low = middle;
  }
  return high;
}

function isWhole({ stillWaiting, rate }: FirstPeriods): boolean {
  return rate > 0 || stillWaiting <= ROUNDING;
}
