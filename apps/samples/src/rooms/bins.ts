/** One bar of a chart: the chance of a value from `from` to `to`. */
export interface Bin {
  readonly from: number;
  readonly to: number;
  readonly chance: number;
}

/** An end with less chance than this gets one bar of its own, so that it widens no other. */
const THIN_END = 0.005;

/** How many values, from the start of a list, are together too thin to shape the chart. */
function thinCount(chances: readonly number[]): number {
  let sum = 0;
  return chances.findIndex((chance) => {
    sum += chance;
    return sum >= THIN_END;
  });
}

/** Groups a distribution into at most `most` bars, from its first possible value. Give 3 or more. */
export function binsOf(distribution: readonly number[], most: number): Bin[] {
  const first = distribution.findIndex((chance) => chance > 0);
  const last = distribution.length - 1;
  const fits = last - first < most;
  const low = fits ? first : thinCount(distribution);
  const high = fits ? last : last - thinCount(distribution.toReversed());
  const width = Math.ceil((high - low + 1) / (most - Number(low > first) - Number(high < last)));
  const binOf = (from: number, to: number): Bin => {
    const chance = distribution.slice(from, to + 1).reduce((sum, each) => sum + each, 0);
    return { from, to, chance };
  };

  const bins = low > first ? [binOf(first, low - 1)] : [];
  for (let from = low; from <= high; from += width) {
    bins.push(binOf(from, Math.min(from + width - 1, high)));
  }
  const tail = distribution.findIndex((chance, value) => value > high && chance > 0);
  return tail < 0 ? bins : [...bins, binOf(tail, last)];
}

/** A bar's values, as "3" or "5–7". */
export function binLabel({ from, to }: Bin): string {
  return from === to ? String(from) : `${from}–${to}`;
}
