// What a graph becomes once somebody plays it.
import { type AnyGraph, actionCount, pulseOf, ROOT } from "../graph/graph.js";
import { chainVisits } from "../markov/absorption.js";
import type { Chain } from "../markov/chain.js";

/** The chain of random play. It has every edge of the graph, so it shares them and their loops. */
export function randomChain(graph: AnyGraph): Chain {
  const { first, targets, components } = graph;
  const chances = graph.chances.slice();
  const exits = new Float64Array(graph.size);
  for (let node = 0; node < exits.length; node++) {
    const actions = actionCount(graph, node);
    if (actions === 0) exits[node] = 1;
    for (let edge = first[node] ?? 0; edge < (first[node + 1] ?? 0); edge++) {
      chances[edge] = (chances[edge] ?? 0) / actions;
    }
  }
  return { first, targets, chances, exits, components };
}

/** By node: 1 where a player who takes one given action at each node can come. */
function reachedBy(graph: AnyGraph, actions: Int32Array): Uint8Array {
  const { firstEdge, targets } = graph;
  const reached = new Uint8Array(graph.size).fill(1, ROOT, ROOT + 1);
  const waiting = [ROOT];
  for (let node = waiting.pop(); node !== undefined; node = waiting.pop()) {
    if (actionCount(graph, node) === 0) continue;
    const action = actions[node] as number;
    for (const target of targets.subarray(firstEdge[action], firstEdge[action + 1])) {
      if (!reached[target]) waiting.push(target);
      reached[target] = 1;
    }
  }
  return reached;
}

/** The chain of that player. It has no edges where the player never comes, which is most nodes. */
export function plannedChain(graph: AnyGraph, actions: Int32Array): Chain {
  const { firstEdge, size } = graph;
  const first = new Int32Array(size + 1);
  // Room that is never written to takes no memory.
  const targets = new Int32Array(graph.targets.length);
  const chances = new Float64Array(graph.targets.length);
  const exits = new Float64Array(size).fill(1);
  const reached = reachedBy(graph, actions);
  let kept = 0;
  for (let node = 0; node < size; node++) {
    if (reached[node] && actionCount(graph, node) > 0) {
      const action = actions[node] ?? 0;
      for (let edge = firstEdge[action] ?? 0; edge < (firstEdge[action + 1] ?? 0); edge++) {
        targets[kept] = graph.targets[edge] ?? 0;
        chances[kept++] = graph.chances[edge] ?? 0;
      }
      exits[node] = 0;
    }
    first[node + 1] = kept;
  }
  // An order that suits a graph with no loops suits any part of it.
  const components = graph.components.areAllSingle ? graph.components : undefined;
  return { first, targets, chances, exits, components };
}

/** All the chance, at the root. */
export function opening({ size }: AnyGraph): Float64Array {
  const inflow = new Float64Array(size);
  inflow[ROOT] = 1;
  return inflow;
}

/** The visits that each node can expect. Where play stops, that is the chance of getting there. */
export function visitsOf(graph: AnyGraph, chain: Chain): Float64Array {
  return chainVisits(chain, opening(graph), pulseOf(graph));
}
