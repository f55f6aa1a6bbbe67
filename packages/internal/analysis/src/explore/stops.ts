import { targetsOf } from "../tables/components.js";
import { type AnyGraph, actionCount } from "./graph.js";

/** Nodes that play can enter and never leave: one with no actions, or an endless loop. */
export interface Stop {
  /** The one nearest to the start comes first. */
  readonly nodes: readonly number[];
  readonly isLoop: boolean;
}

/** Every stop in the explored part of a graph, the nearest to the start first. */
export function stopsOf(graph: AnyGraph): Stop[] {
  const { components, explored } = graph;
  const stops: Stop[] = [];
  for (let component = 0; component < components.count; component++) {
    const members = components.members(component);
    const isClosed = (node: number): boolean =>
      node < explored && targetsOf(graph, node).every((next) => components.of[next] === component);
    if (!members.every(isClosed)) continue;
    const nodes = [...members].sort((a, b) => a - b);
    stops.push({ nodes, isLoop: actionCount(graph, nodes[0] ?? 0) > 0 });
  }
  return stops.sort((a, b) => (a.nodes[0] ?? 0) - (b.nodes[0] ?? 0));
}

/** Visits each explored transition. The root, which has no state, is the source of the starts. */
export function forEachTransition<Event>(
  graph: AnyGraph & { readonly events: readonly (Event | undefined)[] },
  visit: (from: number, to: number, event: Event | undefined) => void,
): void {
  const { first, targets, events, eventIndexes } = graph;
  for (let node = 0; node < graph.explored; node++) {
    for (let edge = first[node] ?? 0; edge < (first[node + 1] ?? 0); edge++) {
      visit(node, targets[edge] ?? 0, events[eventIndexes[edge] ?? 0] as Event | undefined);
    }
  }
}
