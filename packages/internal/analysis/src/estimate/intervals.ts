/** The range that holds a true value with 95% confidence. An end that is not known is infinite. */
export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** Standard errors in a 95% half-width. */
const Z_95 = 1.959963984540054;

/** What no sample showed may still have a chance of this much, over the number of samples. */
const UNSEEN = 3;

/** The Wilson interval for a sampled chance. It stays honest at no hits and at all hits. */
export function wilsonInterval(hits: number, trials: number, z: number = Z_95): Interval {
  if (trials === 0) return { low: 0, high: 1 };
  const zSquared = z * z;
  const center = (hits + zSquared / 2) / (trials + zSquared);
  const spread = Math.sqrt((hits * (trials - hits)) / trials + zSquared / 4);
  const radius = (z * spread) / (trials + zSquared);
  return { low: hits === 0 ? 0 : center - radius, high: hits === trials ? 1 : center + radius };
}

/** The 95% half-width of the mean of many samples. */
export function meanMargin(variance: number, samples: number): number {
  return Math.max(Z_95 * Math.sqrt(variance / samples), UNSEEN / samples);
}

/** The 95% interval of the mean of independent values, such as the differences within pairs. */
export function meanInterval(values: readonly number[]): Interval | null {
  const { length } = values;
  if (length < 2) return null;
  const mean = values.reduce((sum, value) => sum + value, 0) / length;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (length - 1);
  const radius = Math.max(studentT(length - 1) * Math.sqrt(variance / length), UNSEEN / length);
  return { low: mean - radius, high: mean + radius };
}

/** Student's 95% quantiles for 1 to 5 degrees of freedom, where the series below is too rough. */
const T_95 = [12.706, 4.303, 3.182, 2.776, 2.571];

/** Fisher's series in 1 / degrees, which is good to 0.002 from 6 on. */
function studentT(degrees: number): number {
  return (
    T_95[degrees - 1] ?? Z_95 + 2.3723 / degrees + 2.8225 / degrees ** 2 + 2.5558 / degrees ** 3
  );
}

/** How pairs of trials came out. */
export interface PairCounts {
  readonly both: number;
  readonly onlyFirst: number;
  readonly onlySecond: number;
  readonly neither: number;
}

/**
 * The 95% interval of the first chance less the second, from paired trials. It joins their Wilson
 * intervals, less the luck that they share: Newcombe's method 10, with its corrected correlation.
 */
export function pairedInterval({ both, onlyFirst, onlySecond, neither }: PairCounts): Interval {
  const pairs = both + onlyFirst + onlySecond + neither;
  if (pairs === 0) return { low: -1, high: 1 };
  const sideOf = (hits: number) => {
    const { low, high } = wilsonInterval(hits, pairs);
    return { below: hits / pairs - low, above: high - hits / pairs, spread: hits * (pairs - hits) };
  };
  const first = sideOf(both + onlyFirst);
  const second = sideOf(both + onlySecond);
  const agreement = both * neither - onlyFirst * onlySecond;
  const corrected = agreement > 0 ? Math.max(agreement - pairs / 2, 0) : agreement;
  const correlation = corrected && corrected / Math.sqrt(first.spread * second.spread);
  const joined = (a: number, b: number): number =>
    Math.sqrt(a * a - 2 * correlation * a * b + b * b);
  const difference = (onlyFirst - onlySecond) / pairs;
  return {
    low: difference - joined(first.below, second.above),
    high: difference + joined(first.above, second.below),
  };
}
