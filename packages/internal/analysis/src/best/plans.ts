import { type AnyGraph, actionCount, type Graph, ROOT } from "../graph/graph.js";
import { actionValue, type Objective, optimize, type Plan, ties } from "../markov/decisions.js";
import type { Policy } from "../model.js";
import { plannedChain, visitsOf } from "../play/chains.js";

/** What the best player aims for. Make a state that meets it an end, by giving it no actions. */
export interface Goal<State, Action> {
  /** Asked only of states in which play has ended. */
  isMet(end: State): boolean;
  /** Whether an end is one that the game meant, and no dead end. By default they all are. */
  isEnding?(end: State): boolean;
  /** Past the state limit, a player learns what each move is worth. This names an action's move. */
  moveOf(action: Action): unknown;
  /** A few kinds of state, such as degrees of health, in which that player values a move apart. */
  situationOf?(state: State): unknown;
  /** Known ways to play. One that beats that player in a trial takes its place. */
  readonly rivals?: readonly Policy<State, Action>[];
}

/** Among equally good actions, each step takes this much off the worth of finishing. */
const IMPATIENCE = 1e-5;

/** A dead end is a poor way to stop, but better than never stopping. */
const DEAD_END_PRIZE = 1e-3;

function solve(graph: AnyGraph, objective: Objective, actions: Int32Array): Plan {
  const tick = (solved: number): void => graph.settings.tick("solving", solved, graph.states);
  return optimize(graph, objective, actions, tick);
}

/** Each node's best chance of meeting a goal, if every node past the limit is worth `frontier`. */
export function bestChances<State, Action, Event>(
  graph: Graph<State, Action, Event>,
  goal: Pick<Goal<State, Action>, "isMet">,
  frontier = 0,
): Plan {
  const prize = (node: number): number =>
    node < graph.explored ? Number(goal.isMet(graph.stateAt(node))) : frontier;
  const objective = { prize, discount: 1, isAllowed: () => true };
  return solve(graph, objective, graph.firstAction.subarray(0, -1));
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
  return { values, actions: solve(graph, finishing, actions).actions };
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

/** The visits that each node can expect under a plan. */
export function plannedVisits(graph: AnyGraph, plan: Plan): Float64Array {
  return visitsOf(graph, plannedChain(graph, plan.actions));
}
