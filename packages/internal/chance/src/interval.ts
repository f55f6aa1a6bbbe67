/** The range that holds a true value with 95% confidence. */
export interface Interval {
  readonly low: number;
  readonly high: number;
}

const Z_95 = 1.959963984540054;

/** The 95% Wilson interval for a sampled chance. It stays honest at no hits and at all hits. */
export function wilsonInterval(hits: number, trials: number): Interval {
  if (trials === 0) return { low: 0, high: 1 };
  const zSquared = Z_95 * Z_95;
  const center = (hits + zSquared / 2) / (trials + zSquared);
  const spread = Math.sqrt((hits * (trials - hits)) / trials + zSquared / 4);
  const radius = (Z_95 * spread) / (trials + zSquared);
  return { low: hits === 0 ? 0 : center - radius, high: hits === trials ? 1 : center + radius };
}
