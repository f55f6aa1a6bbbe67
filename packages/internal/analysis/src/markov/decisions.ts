import { chainValues } from "./absorption.js";
import { ChainBuilder, TooMuchWork } from "./chain.js";
import type { Components } from "./components.js";

/** A Markov decision process: each state has a run of actions, and each action a run of edges. */
export interface Process {
  readonly firstAction: Int32Array;
  readonly firstEdge: Int32Array;
  readonly targets: Int32Array;
  readonly chances: Float64Array;
  readonly components: Components;
}

/** What to make as large as possible. */
export interface Objective {
  /** The worth of a state that has no actions. */
  readonly prize: (state: number) => number;
  /** What each step multiplies the prize by. */
  readonly discount: number;
  readonly isAllowed: (state: number, action: number) => boolean;
}

/** The value of each state, and the action that achieves it. */
export interface Plan {
  readonly values: Float64Array;
  readonly actions: Int32Array;
}

/** Smaller gains are rounding error, and chasing them could turn a policy into an idle loop. */
const RELATIVE_NOISE = 1e-12;
const ABSOLUTE_NOISE = 1e-14;
const ROUND_LIMIT = 10_000;

/** The value of taking an action once, and then going on as `values` assumes. */
export function actionValue(process: Process, action: number, values: Float64Array): number {
  const { firstEdge, targets, chances } = process;
  let value = 0;
  for (let edge = firstEdge[action] ?? 0; edge < (firstEdge[action + 1] ?? 0); edge++) {
    value += (chances[edge] ?? 0) * (values[targets[edge] ?? 0] ?? 0);
  }
  return value;
}

/** Whether a value is as good as the best, but for rounding. */
export function ties(value: number, best: number): boolean {
  return value >= best * (1 - RELATIVE_NOISE);
}

/** Finds the best plan, one component at a time, by policy iteration from the given actions. */
export function optimize(
  process: Process,
  objective: Objective,
  actions: Int32Array,
  tick: (solved: number) => void,
): Plan {
  const { components } = process;
  const optimizer = new Optimizer(process, objective, actions.slice());
  let solved = 0;
  const pulse = (): void => tick(solved);
  for (let component = 0; component < components.count; component++) {
    pulse();
    const single = components.single(component);
    if (single >= 0) optimizer.solveState(single);
    else optimizer.solveLoop(component, pulse);
    solved += single >= 0 ? 1 : components.members(component).length;
  }
  return { values: optimizer.values, actions: optimizer.actions };
}

class Optimizer implements Plan {
  readonly values: Float64Array;
  readonly actions: Int32Array;
  private readonly process: Process;
  private readonly objective: Objective;

  constructor(process: Process, objective: Objective, actions: Int32Array) {
    this.values = new Float64Array(actions.length);
    this.actions = actions;
    this.process = process;
    this.objective = objective;
  }

  solveState(state: number): void {
    const { firstAction } = this.process;
    const isTerminal = firstAction[state] === firstAction[state + 1];
    if (isTerminal) this.values[state] = this.objective.prize(state);
    else this.improve(state, 0);
  }

  solveLoop(component: number, pulse: () => void): void {
    const members = this.process.components.members(component);
    // Any plan will do to begin with, and a sweep is far cheaper than the evaluation that it saves.
    this.sweep(members, pulse);
    this.sweep(members.slice().reverse(), pulse);
    for (let round = 0; round < ROUND_LIMIT; round++) {
      this.evaluate(component, pulse);
      // A gain travels far in one sweep only in that sweep's direction, so there is one each way.
      const forward = this.sweep(members, pulse);
      if (!forward) return;
      this.sweep(members.slice().reverse(), pulse);
    }
    throw new TooMuchWork();
  }

  private sweep(states: Int32Array, pulse: () => void): boolean {
    let hasImproved = false;
    for (const state of states) {
      pulse();
      if (this.improve(state, ABSOLUTE_NOISE)) hasImproved = true;
    }
    return hasImproved;
  }

  /** Takes any action that beats the state's value, and says whether one did. */
  private improve(state: number, noise: number): boolean {
    const { firstAction } = this.process;
    const before = this.values[state] ?? 0;
    let best = before;
    for (let action = firstAction[state] ?? 0; action < (firstAction[state + 1] ?? 0); action++) {
      if (!this.objective.isAllowed(state, action)) continue;
      const value = this.persistedValue(state, action);
      if (ties(best + noise, value)) continue;
      best = value;
      this.actions[state] = action;
    }
    this.values[state] = best;
    return best > before;
  }

  /** The value of repeating an action until it leads somewhere else. */
  private persistedValue(state: number, action: number): number {
    const { firstEdge, targets, chances } = this.process;
    const { discount } = this.objective;
    let value = 0;
    let leaving = 1 - discount;
    for (let edge = firstEdge[action] ?? 0; edge < (firstEdge[action + 1] ?? 0); edge++) {
      const target = targets[edge] ?? 0;
      if (target === state) continue;
      const chance = discount * (chances[edge] ?? 0);
      value += chance * (this.values[target] ?? 0);
      leaving += chance;
    }
    return value === 0 ? 0 : value / leaving;
  }

  /** Sets a component's values to exactly what its present actions achieve. */
  private evaluate(component: number, pulse: () => void): void {
    const { firstEdge, targets, chances, components } = this.process;
    const { discount } = this.objective;
    const members = components.members(component);
    const builder = new ChainBuilder();
    const rewards = Float64Array.from(members, (state) => {
      const action = this.actions[state] ?? 0;
      let reward = 0;
      let exit = 1 - discount;
      for (let edge = firstEdge[action] ?? 0; edge < (firstEdge[action + 1] ?? 0); edge++) {
        const target = targets[edge] ?? 0;
        const chance = discount * (chances[edge] ?? 0);
        if (components.of[target] === component) {
          builder.addEdge(components.rank[target] ?? 0, chance);
        } else {
          reward += chance * (this.values[target] ?? 0);
          exit += chance;
        }
      }
      builder.endNode(exit);
      return reward;
    });
    const values = chainValues(builder.build(), rewards, pulse);
    members.forEach((state, rank) => {
      this.values[state] = values[rank] ?? 0;
    });
  }
}
