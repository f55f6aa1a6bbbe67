import { type Chance, enumerate } from "@oddsmith/chance";
import { targetsOf } from "../tables/components.js";
import { type Graph, ROOT } from "./graph.js";

/** One way through a game, with its states whole, as the model's own steps gave them. */
export interface Route<State, Action> {
  readonly start: State;
  readonly steps: readonly { readonly from: State; readonly action: Action; readonly to: State }[];
}

/** Returns a function that gives a route with the fewest steps to a node. */
export function routeFinder<State, Action, Event>(
  graph: Graph<State, Action, Event>,
): (node: number) => Route<State, Action> {
  // Nodes were numbered breadth first, so the first edge into each lies on a shortest route.
  const parents = new Int32Array(graph.size);
  for (let node = graph.explored - 1; node >= ROOT; node--) {
    for (const target of targetsOf(graph, node)) parents[target] = node;
  }
  return (goal) => {
    const nodes: number[] = [];
    for (let node = goal; node !== ROOT; node = parents[node] ?? ROOT) nodes.push(node);
    return replay(graph, nodes.reverse());
  };
}

/** Finds the actions between the nodes, and of the ways that each can go there, the likeliest. */
function replay<State, Action, Event>(
  graph: Graph<State, Action, Event>,
  [first, ...nodes]: readonly number[],
): Route<State, Action> {
  const { model } = graph;
  const likeliest = (rule: (chance: Chance) => State, node: number | undefined) =>
    enumerate(rule)
      .filter(({ result }) => graph.nodeOf(result) === node)
      .sort((a, b) => b.chance - a.chance)[0];

  const start = likeliest((chance) => model.start(chance), first)?.result as State;
  const steps: Route<State, Action>["steps"][number][] = [];
  let from = start;
  for (const node of nodes) {
    for (const action of model.actions(from)) {
      const branch = likeliest((chance) => model.step(from, action, chance), node);
      if (!branch) continue;
      steps.push({ from, action, to: branch.result });
      from = branch.result;
      break;
    }
  }
  return { start, steps };
}
