// What a graph becomes once somebody plays it.
import { type AnyGraph, actionCount, ROOT } from "../explore/graph.js";
import { Components } from "../tables/components.js";
import { chainVisits } from "./absorption.js";
import { type Chain, ChainBuilder } from "./chain.js";
import type { Plan } from "./decisions.js";

/** A chain with the nodes of a graph. Its exits are the nodes at which play or a period ends. */
export interface Play extends Chain {
  readonly components: Components;
}

/** The chain of a player who follows a plan, or who takes each action equally often. */
export function playOf(graph: AnyGraph, plan?: Plan): Play {
  return plan ? plannedPlay(graph, plan.actions) : randomPlay(graph);
}

/** It has every edge of the graph, so it shares them and their loops. */
function randomPlay(graph: AnyGraph): Play {
  const { size, first, targets, components, eventIndexes: events } = graph;
  let { chances } = graph;
  const exits = new Float64Array(size);
  for (let node = 0; node < size; node++) {
    const actions = actionCount(graph, node);
    if (actions === 0) exits[node] = 1;
    if (actions <= 1) continue;
    if (chances === graph.chances) chances = chances.slice();
    for (let edge = first[node] as number; edge < (first[node + 1] as number); edge++) {
      chances[edge] = (chances[edge] as number) / actions;
    }
  }
  return { size, first, targets, chances, events, exits, components };
}

/** It has no edges where the player never comes, which is most nodes. */
function plannedPlay(graph: AnyGraph, actions: Int32Array): Play {
  const { firstEdge, targets, chances, eventIndexes } = graph;
  const reached = reachedBy(graph, actions);
  const builder = new ChainBuilder();
  for (let node = 0; node < graph.size; node++) {
    const goesOn = reached[node] === 1 && actionCount(graph, node) > 0;
    const action = actions[node] as number;
    for (
      let edge = firstEdge[action] as number;
      goesOn && edge < (firstEdge[action + 1] as number);
      edge++
    ) {
      builder.append(targets[edge] as number, chances[edge] as number, eventIndexes[edge]);
    }
    builder.endNode(goesOn ? 0 : 1);
  }
  const chain = builder.build();
  // An order that suits a graph with no loops suits any part of it.
  const components = graph.components.areAllSingle ? graph.components : new Components(chain);
  return { ...chain, components };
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

/** All the chance, at the root. */
export function atRoot({ size }: AnyGraph): Float64Array {
  const inflow = new Float64Array(size);
  inflow[ROOT] = 1;
  return inflow;
}

/** The visits that each node can expect. Where play stops, that is the chance of getting there. */
export function visitsOf(graph: AnyGraph, play: Chain): Float64Array {
  const visits = atRoot(graph);
  chainVisits(play, visits, graph.settings.meter);
  return visits;
}

/** The visits that each node can expect under a plan. */
export function plannedVisits(graph: AnyGraph, plan: Plan): Float64Array {
  return visitsOf(graph, playOf(graph, plan));
}
