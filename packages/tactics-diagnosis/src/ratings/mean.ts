/** The mean of no values is `NaN`, which is neither poor nor good. */
export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
