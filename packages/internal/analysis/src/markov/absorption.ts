// Solves a chain one strongly connected component at a time, each as an absorbing chain.
import {
  addTo,
  type Chain,
  ChainBuilder,
  forEachEdge,
  type LoopSolver,
  leavingChance,
} from "./chain.js";
import { Components } from "./components.js";
import { eliminate } from "./elimination.js";
import { extrapolateVisits } from "./extrapolation.js";
import { iterate } from "./iteration.js";

/** The reward that each node can expect. Whatever can never leave the chain is worth 0. */
export function chainValues(chain: Chain, rewards: Float64Array, pulse: () => void): Float64Array {
  const components = chain.components ?? new Components(chain);
  const values = new Float64Array(rewards.length);
  // A component's own values are still 0 here, so only the edges that leave it count.
  const rewardOf = (node: number): number => {
    let reward = rewards[node] ?? 0;
    forEachEdge(chain, node, (target, chance) => {
      reward += chance * (values[target] ?? 0);
    });
    return reward;
  };
  for (let component = 0; component < components.count; component++) {
    const single = components.single(component);
    if (single >= 0) {
      const reward = rewardOf(single);
      if (reward > 0) values[single] = reward / leavingChance(chain, single);
      continue;
    }
    const members = components.members(component);
    const local = Float64Array.from(members, rewardOf);
    if (local.every((reward) => reward === 0)) continue;
    const loop = loopOf(chain, components, component);
    const solved = loop && solverOf(loop, pulse).values(local);
    members.forEach((node, rank) => {
      values[node] = solved?.[rank] ?? 0;
    });
  }
  return values;
}

/** The visits that each node can expect. Where there is no way out, only arrivals are counted. */
export function chainVisits(chain: Chain, inflow: Float64Array, pulse: () => void): Float64Array {
  const components = chain.components ?? new Components(chain);
  const visits = inflow.slice();
  const { first, targets, chances } = chain;
  const passOn = (node: number, count: number): void => {
    visits[node] = count;
    for (let edge = first[node] ?? 0; edge < (first[node + 1] ?? 0); edge++) {
      const target = targets[edge] ?? 0;
      if (components.of[target] === components.of[node]) continue;
      addTo(visits, target, count * (chances[edge] ?? 0));
    }
  };
  for (let component = components.count - 1; component >= 0; component--) {
    const single = components.single(component);
    if (single >= 0 && visits[single] === 0) continue;
    pulse();
    if (single >= 0) {
      passOn(single, (visits[single] ?? 0) / (leavingChance(chain, single) || 1));
      continue;
    }
    const members = components.members(component);
    const local = Float64Array.from(members, (node) => visits[node] ?? 0);
    if (local.every((amount) => amount === 0)) continue;
    const loop = loopOf(chain, components, component);
    const solved = loop
      ? (extrapolateVisits(loop, local) ?? solverOf(loop, pulse).visits(local))
      : local;
    members.forEach((node, rank) => {
      passOn(node, solved[rank] ?? 0);
    });
  }
  return visits;
}

/** By node, 1 in each component that nothing ever leaves. */
export function trappedNodes(chain: Chain): Uint8Array {
  const { first, targets, exits } = chain;
  const { of, count } = chain.components ?? new Components(chain);
  const isOpen = new Uint8Array(count);
  of.forEach((component, node) => {
    let leaves = (exits[node] ?? 0) > 0;
    for (let edge = first[node] ?? 0; !leaves && edge < (first[node + 1] ?? 0); edge++) {
      leaves = of[targets[edge] ?? 0] !== component;
    }
    if (leaves) isOpen[component] = 1;
  });
  return new Uint8Array(of.length).map((_, node) => 1 - (isOpen[of[node] ?? 0] ?? 0));
}

function solverOf(loop: Chain, pulse: () => void): LoopSolver {
  return eliminate(loop) ?? iterate(loop, pulse);
}

/** One component as a chain of its own, or undefined if nothing ever leaves it. */
function loopOf(chain: Chain, components: Components, component: number): Chain | undefined {
  const builder = new ChainBuilder();
  for (const node of components.members(component)) {
    let exit = chain.exits[node] ?? 0;
    forEachEdge(chain, node, (target, chance) => {
      if (components.of[target] === component)
        builder.addEdge(components.rank[target] ?? 0, chance);
      else exit += chance;
    });
    builder.endNode(exit);
  }
  const loop = builder.build();
  return loop.exits.some((exit) => exit > 0) ? loop : undefined;
}
