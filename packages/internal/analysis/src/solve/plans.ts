import { type AnyGraph, actionCount, type Graph, ROOT } from "../explore/graph.js";
import type { Goal } from "../model.js";
import { actionValue, type Objective, optimize, type Plan, ties } from "./decisions.js";

/** Among equally good actions, each step takes this much off the worth of finishing. */
const IMPATIENCE = 1e-5;

/** A dead end is a poor way to stop, but better than never stopping. */
const DEAD_END_PRIZE = 1e-3;

/** Each node's best chance of meeting a goal, if every node past the limit is worth `frontier`. */
export function bestChances<State, Action, Event>(
  graph: Graph<State, Action, Event>,
  goal: Pick<Goal<State, Action>, "isMet">,
  frontier = 0,
): Plan {
  const prize = (node: number): number =>
    node < graph.explored ? Number(goal.isMet(graph.stateAt(node))) : frontier;
  const objective = { prize, discount: 1, isAllowed: () => true };
  return optimize(graph, objective, graph.firstAction.subarray(0, -1), graph.settings.meter);
}

/** The best chances, with the actions that keep them and bring the game to an end soonest. */
export function bestPlan<State, Action, Event>(
  graph: Graph<State, Action, Event>,
  goal: Goal<State, Action>,
): Plan {
  const { values, actions } = bestChances(graph, goal);
  const finishing: Objective = {
    prize: (node) => ((goal.isEnding?.(graph.stateAt(node)) ?? true) ? 1 : DEAD_END_PRIZE),
    discount: 1 - IMPATIENCE,
    isAllowed: (node, action) =>
      action === actions[node] || ties(actionValue(graph, action, values), values[node] ?? 0),
  };
  return { values, actions: optimize(graph, finishing, actions, graph.settings.meter).actions };
}

/** The chance at a node. Rounding can take a sum of chances past 1. */
export function plannedChance({ values }: Plan, node: number = ROOT): number {
  return Math.min(values[node] ?? 0, 1);
}

/** The chance after each of a node's actions. */
export function actionChances(graph: AnyGraph, { values }: Plan, node: number): number[] {
  const first = graph.firstAction[node] ?? 0;
  return Array.from({ length: actionCount(graph, node) }, (_, rank) =>
    Math.min(actionValue(graph, first + rank, values), 1),
  );
}

/** Where a plan's action stands among a node's actions. */
export function plannedRank(graph: AnyGraph, { actions }: Plan, node: number): number {
  return (actions[node] ?? 0) - (graph.firstAction[node] ?? 0);
}
