import { type Chance, enumerate } from "@oddsmith/chance";
import { type Graph, ROOT } from "./graph.js";

/** One way through a game, with its states whole, as the model's own steps gave them. */
export interface Route<State, Action> {
  readonly start: State;
  readonly steps: readonly { readonly from: State; readonly action: Action; readonly to: State }[];
}

/**
 * Returns a function that gives a route with the fewest steps to a node. With `isNext`, the route
 * takes one more step, into a state that passes that test, and is undefined if there is none.
 */
export function routeFinder<State, Action, Event>(
  graph: Graph<State, Action, Event>,
): (node: number, isNext?: (state: State) => boolean) => Route<State, Action> | undefined {
  // Nodes were numbered breadth first, so the first edge into each lies on a shortest route.
  const parents = new Int32Array(graph.size);
  for (let node = graph.explored - 1; node >= ROOT; node--) {
    for (let edge = graph.first[node] as number; edge < (graph.first[node + 1] as number); edge++) {
      parents[graph.targets[edge] as number] = node;
    }
  }
  return (goal, isNext) => {
    const tests = isNext ? [isNext] : [];
    for (let node = goal; node !== ROOT; node = parents[node] ?? ROOT) {
      const wanted = node;
      tests.push((state) => graph.nodeOf(state) === wanted);
    }
    return replay(graph, tests.reverse());
  };
}

/** Finds actions that lead through states that pass these tests, each by its likeliest outcome. */
function replay<State, Action, Event>(
  { model, settings }: Graph<State, Action, Event>,
  [isStart, ...tests]: readonly ((state: State) => boolean)[],
): Route<State, Action> | undefined {
  const likeliest = (rule: (chance: Chance) => State, isWanted?: (state: State) => boolean) =>
    enumerate(rule, settings.meter)
      .filter(({ result }) => isWanted?.(result))
      .sort((a, b) => b.chance - a.chance)[0];
  const stepFrom = (from: State, isWanted: (state: State) => boolean) => {
    for (const action of model.actions(from)) {
      const branch = likeliest((chance) => model.step(from, action, chance), isWanted);
      if (branch) return { from, action, to: branch.result };
    }
    return undefined;
  };

  const start = likeliest((chance) => model.start(chance), isStart);
  if (!start) return undefined;
  const steps: Route<State, Action>["steps"][number][] = [];
  for (const test of tests) {
    const step = stepFrom((steps[steps.length - 1] ?? { to: start.result }).to, test);
    if (!step) return undefined;
    steps.push(step);
  }
  return { start: start.result, steps };
}
