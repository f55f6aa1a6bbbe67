/** One bar of a chart: the chance of a value from `from` to `to`. */
export interface Bin {
  readonly from: number;
  readonly to: number;
  readonly chance: number;
}

/** A tail with less chance than this joins the last bar, so that it does not widen the others. */
const THIN_TAIL = 0.005;

/** Groups a distribution into at most `most` bars, from its first possible value. */
export function binsOf(distribution: readonly number[], most: number): Bin[] {
  const first = distribution.findIndex((chance) => chance > 0);
  let last = distribution.length - 1;
  for (let tail = 0; last > first; last--) {
    tail += distribution[last] ?? 0;
    if (tail >= THIN_TAIL) break;
  }
  const width = Math.ceil((last - first + 1) / most);
  const bins: Bin[] = [];
  for (let from = first; from <= last; from += width) {
    const to = from + width > last ? distribution.length - 1 : from + width - 1;
    const chance = distribution.slice(from, to + 1).reduce((sum, each) => sum + each, 0);
    bins.push({ from, to, chance });
  }
  return bins;
}

/** A bar's values, as "3" or "5–7". */
export function binLabel({ from, to }: Bin): string {
  return from === to ? String(from) : `${from}–${to}`;
}
