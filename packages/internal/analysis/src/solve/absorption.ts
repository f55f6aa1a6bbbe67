// Solves a chain one strongly connected component at a time, each as an absorbing chain.
import { EDGE_WORK, type Meter } from "../meter.js";
import { addTo } from "../tables/column.js";
import { Components } from "../tables/components.js";
import { type Chain, ChainBuilder, hasExit, type LoopSolver, leavingChance } from "./chain.js";
import { eliminate } from "./elimination.js";
import { extrapolateVisits } from "./extrapolation.js";
import { iterate } from "./iteration.js";
import { SMALL_LOOP, SmallLoop } from "./small-loop.js";

/** Solves one loop after another, with the same working memory. */
export class Loops {
  readonly builder: ChainBuilder = new ChainBuilder();
  private readonly small = new SmallLoop();
  private readonly smallAmounts = new Float64Array(SMALL_LOOP);
  private readonly meter: Meter;

  constructor(meter: Meter) {
    this.meter = meter;
  }

  /** Room for an amount at each node of a loop. */
  amountsFor(size: number): Float64Array {
    return size <= SMALL_LOOP ? this.smallAmounts : new Float64Array(size);
  }

  /** One component as a chain of its own. */
  cutOut(chain: Chain, components: Components, component: number): Chain {
    const { of, rank } = components;
    return this.builder.restrict(chain, components.members(component), (edge) => {
      const target = chain.targets[edge] as number;
      return of[target] === component ? (rank[target] as number) : -1;
    });
  }

  /** The solver is valid until the next one is asked for. */
  solverOf(loop: Chain): LoopSolver {
    const { meter } = this;
    meter.spend((loop.first[loop.size] as number) * EDGE_WORK);
    if (loop.size <= SMALL_LOOP) return this.small.load(loop);
    const components = new Components(loop);
    if (components.count > 1 || !hasExit(loop)) {
      const chain = { ...loop, components };
      return {
        values: (rewards) => chainValues(chain, rewards, meter),
        visits: (inflow) => chainVisits(chain, inflow, meter),
      };
    }
    let general: LoopSolver | undefined;
    const solver = (): LoopSolver => {
      general ??= eliminate(loop, meter) ?? iterate(loop, meter);
      return general;
    };
    return {
      values: (rewards) => solver().values(rewards),
      visits(inflow) {
        if (general || !extrapolateVisits(loop, inflow, meter)) solver().visits(inflow);
      },
    };
  }
}

/** Turns each node's reward into all that it can expect. What can never leave is worth 0. */
function chainValues(chain: Chain, values: Float64Array, meter: Meter): void {
  const { first, targets, chances, components = new Components(chain) } = chain;
  const loops = new Loops(meter);
  const rewardOf = (node: number): number => {
    let reward = values[node] as number;
    for (let edge = first[node] as number; edge < (first[node + 1] as number); edge++) {
      const target = targets[edge] as number;
      if (components.of[target] === components.of[node]) continue;
      reward += (chances[edge] as number) * (values[target] as number);
    }
    return reward;
  };
  meter.spend((first[chain.size] as number) * EDGE_WORK);
  for (let component = 0; component < components.count; component++) {
    const single = components.single(component);
    if (single >= 0) {
      const leaving = leavingChance(chain, single);
      values[single] = leaving > 0 ? rewardOf(single) / leaving : 0;
      continue;
    }
    const members = components.members(component);
    const loop = loops.cutOut(chain, components, component);
    const local = loops.amountsFor(loop.size);
    members.forEach((node, rank) => {
      local[rank] = rewardOf(node);
    });
    if (hasExit(loop) && local.some(Boolean)) loops.solverOf(loop).values(local);
    else local.fill(0);
    members.forEach((node, rank) => {
      values[node] = local[rank] as number;
    });
  }
}

/** Turns each node's inflow into its expected visits. With no way out, only arrivals count. */
export function chainVisits(chain: Chain, visits: Float64Array, meter: Meter): void {
  const { first, targets, chances, components = new Components(chain) } = chain;
  const { of, nodes, starts } = components;
  let loops: Loops | undefined;
  const passOn = (node: number, count: number): void => {
    visits[node] = count;
    for (let edge = first[node] as number; edge < (first[node + 1] as number); edge++) {
      const target = targets[edge] as number;
      if (of[target] !== of[node]) addTo(visits, target, count * (chances[edge] as number));
    }
  };
  meter.spend((chain.size + (first[chain.size] as number)) * EDGE_WORK);
  for (let component = components.count - 1; component >= 0; component--) {
    const start = starts[component] as number;
    const end = starts[component + 1] as number;
    let reached = start;
    while (reached < end && visits[nodes[reached] as number] === 0) reached++;
    if (reached === end) continue;
    if (end === start + 1) {
      const node = nodes[start] as number;
      passOn(node, (visits[node] as number) / (leavingChance(chain, node) || 1));
      continue;
    }
    loops ??= new Loops(meter);
    const loop = loops.cutOut(chain, components, component);
    if (!hasExit(loop)) continue;
    const local = loops.amountsFor(loop.size);
    for (let at = start; at < end; at++) local[at - start] = visits[nodes[at] as number] as number;
    loops.solverOf(loop).visits(local);
    for (let at = start; at < end; at++) passOn(nodes[at] as number, local[at - start] as number);
  }
}

/** By node, 1 in each component that nothing ever leaves. */
export function trappedNodes({ first, targets, exits }: Chain, components: Components): Uint8Array {
  const { of, count } = components;
  const isOpen = new Uint8Array(count);
  for (let node = 0; node < of.length; node++) {
    const component = of[node] as number;
    let leaves = isOpen[component] === 1 || (exits[node] as number) > 0;
    for (let edge = first[node] as number; !leaves && edge < (first[node + 1] as number); edge++) {
      leaves = of[targets[edge] as number] !== component;
    }
    if (leaves) isOpen[component] = 1;
  }
  const trapped = new Uint8Array(of.length);
  for (let node = 0; node < of.length; node++)
    trapped[node] = 1 - (isOpen[of[node] as number] as number);
  return trapped;
}
