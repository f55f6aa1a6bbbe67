import { EDGE_WORK, type Meter } from "../meter.js";
import { addTo, sum } from "../tables/column.js";
import type { Chain } from "./chain.js";

/** A smaller loop is quicker to eliminate. */
const LEAST_NODES = 50;
const SWEEP_LIMIT = 100;
/** The share of the visits that may be unknown. It is about what rounding leaves anyway. */
const TOLERANCE = 1e-13;

/**
 * Solves `visits = inflow + visits · P` in place for a well-mixed loop, or gives false. After a few
 * sweeps, each adds nearly a fixed share of what the last one did. The least and the greatest of
 * the nodes' shares bound all later sweeps, so the rest is a geometric series.
 */
export function extrapolateVisits(chain: Chain, inflow: Float64Array, meter: Meter): boolean {
  if (inflow.length < LEAST_NODES) return false;
  const waiting = inflow.slice();
  const visits = new Float64Array(inflow.length);
  let earlier = new Float64Array(inflow.length);
  let latest = new Float64Array(inflow.length);
  let total = 0;
  for (let sweeps = 0; sweeps < SWEEP_LIMIT; sweeps++) {
    [earlier, latest] = [latest, earlier];
    sweep(chain, waiting, latest.fill(0), meter);
    addScaled(visits, latest, 1);
    const added = sum(latest);
    total += added;
    const { least, most } = restBounds(earlier, latest);
    if ((most - least) * added <= TOLERANCE * total) {
      inflow.set(addScaled(visits, latest, least));
      return true;
    }
  }
  return false;
}

/** Moves what waits at each node one step on, and adds it to that node's visits. */
export function sweep(
  chain: Chain,
  waiting: Float64Array,
  visits: Float64Array,
  meter: Meter,
): void {
  const { first, targets, chances } = chain;
  meter.spend((first[chain.size] as number) * EDGE_WORK);
  for (let node = waiting.length - 1; node >= 0; node--) {
    const amount = waiting[node] ?? 0;
    waiting[node] = 0;
    addTo(visits, node, amount);
    for (let edge = first[node] ?? 0; edge < (first[node + 1] ?? 0); edge++) {
      addTo(waiting, targets[edge] ?? 0, amount * (chances[edge] ?? 0));
    }
  }
}

/** What all later sweeps add together, as multiples of the latest. */
function restBounds(earlier: Float64Array, latest: Float64Array): { least: number; most: number } {
  let lowest = 1;
  let highest = 0;
  for (let node = 0; node < latest.length; node++) {
    const share = (latest[node] ?? 0) / (earlier[node] ?? 0);
    // A node that neither sweep reached gives NaN, which passes both tests by.
    if (share < lowest) lowest = share;
    if (share > highest) highest = share;
  }
  if (highest >= 1) return { least: 0, most: Infinity };
  return { least: lowest / (1 - lowest), most: highest / (1 - highest) };
}

function addScaled(totals: Float64Array, amounts: Float64Array, factor: number): Float64Array {
  for (let node = 0; node < totals.length; node++)
    addTo(totals, node, factor * (amounts[node] ?? 0));
  return totals;
}
