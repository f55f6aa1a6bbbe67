import type { AnyGraph } from "../explore/graph.js";
import { EDGE_WORK } from "../meter.js";
import { type FirstPeriods, ROUNDING } from "../question.js";
import { sum } from "../tables/column.js";
import { Components } from "../tables/components.js";
import { chainVisits } from "./absorption.js";
import { ChainBuilder, chanceBy } from "./chain.js";
import { atRoot, type Play } from "./players.js";

/** How far past the horizon a wait is followed: so many periods, or passes over so many edges. */
const EXTRA_PERIODS = 1000;
const EXTRA_EDGES = 5_000_000;

/** Cutting the events out of a chain takes this much work, and this many passes over its edges. */
const SETUP_WORK = 50;
const SETUP_PASSES = 10;

/** A period that loses more than this share of its chance has not lost it to rounding. */
const LOST = 1e-11;

/**
 * When the first of some events comes. It is followed past the horizon while the graph holds
 * its states, and once each period is like the last, the rest is geometric.
 */
export function firstPeriodsOf(
  graph: AnyGraph,
  play: Play,
  hits: readonly boolean[],
): FirstPeriods {
  const isHit = (edge: number): boolean => hits[play.events[edge] as number] === true;
  graph.settings.meter.spend(SETUP_WORK + graph.targets.length * EDGE_WORK * SETUP_PASSES);
  const nodes = Int32Array.from({ length: graph.size }, (_, node) => node);
  const hitChances = Float64Array.from(nodes, (node) => chanceBy(play, node, isHit));
  const misses = new ChainBuilder().restrict(play, nodes, (edge) =>
    isHit(edge) ? -1 : (play.targets[edge] as number),
  );
  const components = play.components.areAllSingle ? play.components : new Components(misses);
  const chain = { ...misses, components };

  const last = graph.periods + Math.min(EXTRA_PERIODS, EXTRA_EDGES / graph.targets.length);
  const firsts: number[] = [];
  let waiting = atRoot(graph);
  while (firsts.length < last && sum(waiting) > ROUNDING) {
    const visits = waiting.slice();
    chainVisits(chain, visits, graph.settings.meter);
    const first = visits.reduce(
      (total, count, node) => total + count * (hitChances[node] as number),
      0,
    );
    const next = new Float64Array(graph.size);
    for (const { node, resumesAt } of graph.periodEnds) {
      if (resumesAt !== undefined) next[resumesAt] = visits[node] as number;
    }
    firsts.push(first);
    // Some games have ended, are trapped, or have left what was explored.
    const isLost = sum(waiting) - first - sum(next) > LOST * sum(waiting);
    if (isLost) return { firsts, stillWaiting: sum(waiting) - first, rate: 0 };
    if (areAlike(waiting, next))
      return { firsts, stillWaiting: sum(next), rate: first / sum(waiting) };
    waiting = next;
  }
  return { firsts, stillWaiting: sum(waiting), rate: 0 };
}

/** Whether two spreads over the nodes are the same but for their size. */
function areAlike(one: Float64Array, other: Float64Array): boolean {
  const [oneSize, otherSize] = [sum(one), sum(other)];
  return one.every((chance, node) => {
    return Math.abs(chance / oneSize - (other[node] ?? 0) / otherSize) <= ROUNDING;
  });
}
