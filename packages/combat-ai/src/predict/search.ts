/** Misses that differ by less than this differ only through rounding. */
const ROUNDING = 1e-12;

interface Probe {
  readonly index: number;
  readonly miss: number;
}

/**
 * The whole number from 0 to `last` at which `missAt` is nearest to 0. Chances can fall, jump and
 * stand still as a knob turns, so this scans the range, and then halves every gap that crosses 0
 * or borders the best probe. A spike narrower than one interval of the scan can go unseen.
 */
export function searchGrid(last: number, scan: number, missAt: (index: number) => number): number {
  const probe = (index: number): Probe => ({ index, miss: missAt(index) });
  const intervals = Math.min(last, scan);
  let probes = Array.from({ length: intervals + 1 }, (_, at) =>
    probe(Math.round((last * at) / Math.max(1, intervals))),
  );
  for (;;) {
    const best = probes.reduce((a, b) => (Math.abs(b.miss) < Math.abs(a.miss) - ROUNDING ? b : a));
    const refined = probes.flatMap((low, at) => {
      const high = probes[at + 1];
      if (!high || high.index - low.index < 2) return [low];
      const isPromising = low === best || high === best || crosses(low, high);
      return isPromising ? [low, probe(Math.floor((low.index + high.index) / 2))] : [low];
    });
    if (refined.length === probes.length) return best.index;
    probes = refined;
  }
}

function crosses(low: Probe, high: Probe): boolean {
  return Math.min(low.miss, high.miss) < -ROUNDING && Math.max(low.miss, high.miss) > ROUNDING;
}
