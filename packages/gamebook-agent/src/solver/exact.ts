// The questions that are asked of a book's whole state space.
import { chainVisits } from "./markov/absorption.js";
import { addTo, type Chain, UnsettledLoop } from "./markov/chain.js";
import { actionValue, type Objective, optimize, type Plan, ties } from "./markov/decisions.js";
import type { Settings } from "./options.js";
import type { Space } from "./space/explore.js";

/** Among equally good choices, each turn takes this much off the worth of finishing. */
const IMPATIENCE = 1e-5;

/** A dead end is a poor way to stop, but better than never stopping. */
const DEAD_END_PRIZE = 1e-3;

/** The answer to a question about a space, or undefined if only sampling can give one. */
export function exactly<T>(space: Space, answer: () => T): T | undefined {
  if (!space.isComplete) return undefined;
  try {
    return answer();
  } catch (error) {
    if (error instanceof UnsettledLoop) return undefined;
    throw error;
  }
}

function solve(space: Space, objective: Objective, actions: Int32Array, settings: Settings): Plan {
  const tick = (solved: number): void => settings.tick("solving", solved, space.states.size);
  return optimize(space, objective, actions, tick);
}

/** Each state's best chance of ending on one of the goal's pages. */
export function bestChances(space: Space, goal: readonly string[], settings: Settings): Plan {
  const pages = new Set(goal);
  const prize = (state: number): number => Number(pages.has(space.states.pageOf(state)));
  const objective = { prize, discount: 1, isAllowed: () => true };
  return solve(space, objective, space.firstAction.subarray(0, -1), settings);
}

/** The best chances, with the actions that keep them and bring the game to an end soonest. */
export function bestPlan(space: Space, goal: readonly string[], settings: Settings): Plan {
  const { values, actions } = bestChances(space, goal, settings);
  const endings = new Set(space.book.endings);
  const finishing: Objective = {
    prize: (state) => (endings.has(space.states.pageOf(state)) ? 1 : DEAD_END_PRIZE),
    discount: 1 - IMPATIENCE,
    isAllowed: (state, action) =>
      action === actions[state] || ties(actionValue(space, action, values), values[state] ?? 0),
  };
  return { values, actions: solve(space, finishing, actions, settings).actions };
}

/** The chance at the start of the book. Rounding can take a sum of chances past 1. */
export function startingChance({ starts }: Space, { values }: Plan): number {
  const total = starts.reduce((sum, { result, chance }) => sum + chance * (values[result] ?? 0), 0);
  return Math.min(total, 1);
}

/** How a player shares each state among its actions. Shares of 0 stop play there. */
export type Behavior = (state: number, action: number) => number;

export function randomBehavior({ firstAction }: Space): Behavior {
  return (state) => 1 / ((firstAction[state + 1] ?? 0) - (firstAction[state] ?? 0));
}

/** The chain of random play. It has every edge of the space, so it shares them and their loops. */
export function randomChain(space: Space): Chain {
  const { firstAction, first, targets, components } = space;
  const chances = space.chances.slice();
  const exits = new Float64Array(space.states.size);
  for (let state = 0; state < exits.length; state++) {
    const actions = (firstAction[state + 1] ?? 0) - (firstAction[state] ?? 0);
    if (actions === 0) exits[state] = 1;
    for (let edge = first[state] ?? 0; edge < (first[state + 1] ?? 0); edge++) {
      chances[edge] = (chances[edge] ?? 0) / actions;
    }
  }
  return { first, targets, chances, exits, components };
}

/** The chain that a space becomes when a player behaves in one way. */
export function chainOf(space: Space, behavior: Behavior): Chain {
  const { firstAction, firstEdge, states } = space;
  const first = new Int32Array(states.size + 1);
  const targets = new Int32Array(space.targets.length);
  const chances = new Float64Array(space.targets.length);
  const exits = new Float64Array(states.size);
  let kept = 0;
  const keep = (action: number, share: number): void => {
    for (let edge = firstEdge[action] ?? 0; edge < (firstEdge[action + 1] ?? 0); edge++) {
      targets[kept] = space.targets[edge] ?? 0;
      chances[kept++] = share * (space.chances[edge] ?? 0);
    }
  };
  for (let state = 0; state < states.size; state++) {
    for (let action = firstAction[state] ?? 0; action < (firstAction[state + 1] ?? 0); action++) {
      const share = behavior(state, action);
      if (share > 0) keep(action, share);
    }
    first[state + 1] = kept;
    if (first[state] === kept) exits[state] = 1;
  }
  return { first, targets, chances, exits };
}

/** The visits that each state can expect. Where play stops, that is the chance of getting there. */
export function visitsOf(space: Space, chain: Chain, settings: Settings): Float64Array {
  const { size } = space.states;
  const inflow = new Float64Array(size);
  for (const { result, chance } of space.starts) addTo(inflow, result, chance);
  return chainVisits(chain, inflow, () => settings.tick("solving", size, size));
}

export function visitsOn(space: Space, page: string, visits: Float64Array): number {
  let total = 0;
  for (const state of space.states.statesOn(page)) total += visits[state] ?? 0;
  return total;
}
