import { meanOf } from "../accuracy.js";
import { actionCount } from "../graph/graph.js";
import { addTo, sum } from "../markov/chain.js";
import { opening } from "./chains.js";
import type { Flow } from "./flow.js";
import { type Stage, splitChain } from "./stages.js";

/** The periods up to the first that has something. Null where that is endless, or not known. */
export interface Wait {
  readonly mean: number | null;
  /** The 95% half-width of the mean. 0 when exact. */
  readonly meanErrorBound: number;
  /** The periods by which 50%, 90% and 99% of plays have had it. */
  readonly p50: number | null;
  readonly p90: number | null;
  readonly p99: number | null;
}

/** The plays that are still waiting, of which a share `rate` has it in each later period. */
interface Tail {
  readonly chance: number;
  readonly rate: number;
}

/** Chances that differ by no more than this differ by rounding alone. */
const ROUNDING = 1e-14;

/** How far past the horizon a wait is followed: so many periods, or passes over so many edges. */
const EXTRA_PERIODS = 1000;
const EXTRA_EDGES = 5_000_000;

/** `firsts` is the chance that the first comes in each period, from period 1. */
function waitOf(firsts: readonly number[], { chance, rate }: Tail, samples: number): Wait {
  const periodsFor = (share: number): number | null => {
    let had = 0;
    for (const [index, first] of firsts.entries()) {
      had += first;
      if (had >= share - ROUNDING) return index + 1;
    }
    if (rate === 0) return null;
    const more = Math.log((1 - share + ROUNDING) / chance) / Math.log1p(-rate);
    return firsts.length + Math.max(Math.ceil(more), 1);
  };
  const weights = new Map(firsts.map((first, index) => [index + 1, first]));
  if (rate > 0) weights.set(firsts.length + 1 / rate, chance);
  const isKnown = rate > 0 || chance <= ROUNDING;
  return {
    ...(isKnown ? meanOf(weights, samples) : { mean: null, meanErrorBound: 0 }),
    p50: periodsFor(0.5),
    p90: periodsFor(0.9),
    p99: periodsFor(0.99),
  };
}

/** From the number of plays by their first period, in which 0 stands for none. */
export function sampledWait(plays: ReadonlyMap<number, number>, samples: number): Wait {
  const length = [...plays.keys()].reduce((most, period) => Math.max(most, period), 0);
  const firsts = Array.from({ length }, (_, index) => (plays.get(index + 1) ?? 0) / samples);
  return waitOf(firsts, { chance: (plays.get(0) ?? 0) / samples, rate: 0 }, samples);
}

const HAS_IT = 2;
const ENDS_PERIOD = 1;

/**
 * The wait for an event with an effect. It is followed past the horizon while the graph holds its
 * states, and once each period is like the last, the rest is geometric.
 */
export function solvedWait(flow: Flow, effects: readonly number[]): Wait {
  const { graph } = flow;
  const stage = splitChain(flow.chain, (edge, from) => {
    if (effects[graph.eventIndexes[edge] ?? 0]) return HAS_IT;
    return flow.endsPeriod(edge, from) ? ENDS_PERIOD : 0;
  });
  const last = flow.periods + Math.min(EXTRA_PERIODS, EXTRA_EDGES / graph.targets.length);
  const firsts: number[] = [];
  let waiting = opening(graph);
  while (firsts.length < last && sum(waiting) > ROUNDING) {
    const period = followPeriod(flow, stage, waiting);
    if (!period) break;
    const { first, next } = period;
    firsts.push(first);
    const tail = { chance: sum(next), rate: first / sum(waiting) };
    if (areAlike(waiting, next)) return waitOf(firsts, tail, 0);
    waiting = next;
  }
  return waitOf(firsts, { chance: sum(waiting), rate: 0 }, 0);
}

/** Gives nothing if some of the plays end, are trapped, or leave what was explored. */
function followPeriod(flow: Flow, { within, crossings }: Stage, inflow: Float64Array) {
  const next = new Float64Array(inflow.length);
  let first = 0;
  const visits = flow.visits(within, inflow);
  for (let node = 0; node < visits.length; node++) {
    const here = visits[node] ?? 0;
    if (here === 0) continue;
    if (flow.trapped[node] || actionCount(flow.graph, node) === 0) return undefined;
    for (let edge = crossings.first[node] ?? 0; edge < (crossings.first[node + 1] ?? 0); edge++) {
      const amount = here * (crossings.chances[edge] ?? 0);
      if (crossings.marks[edge] === HAS_IT) first += amount;
      else addTo(next, crossings.targets[edge] ?? 0, amount);
    }
  }
  return { first, next };
}

/** Whether two spreads over the nodes are the same but for their size. */
function areAlike(one: Float64Array, other: Float64Array): boolean {
  const [oneSize, otherSize] = [sum(one), sum(other)];
  return one.every((chance, node) => {
    return Math.abs(chance / oneSize - (other[node] ?? 0) / otherSize) <= ROUNDING;
  });
}
