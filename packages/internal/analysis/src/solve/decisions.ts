import type { Process } from "../explore/graph.js";
import { EDGE_WORK, type Meter } from "../meter.js";
import { Loops } from "./absorption.js";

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
  meter: Meter,
): Plan {
  const { components } = process;
  const optimizer = new Optimizer(process, objective, actions.slice(), meter);
  meter.begin("solving", process.size - 1);
  for (let component = 0; component < components.count; component++) {
    meter.done = components.starts[component] as number;
    const single = components.single(component);
    if (single >= 0) optimizer.solveState(single);
    else optimizer.solveLoop(component);
  }
  return { values: optimizer.values, actions: optimizer.actions };
}

class Optimizer implements Plan {
  readonly values: Float64Array;
  readonly actions: Int32Array;
  private readonly process: Process;
  private readonly objective: Objective;
  private readonly meter: Meter;
  private readonly loops: Loops;

  constructor(process: Process, objective: Objective, actions: Int32Array, meter: Meter) {
    this.meter = meter;
    this.loops = new Loops(meter);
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

  solveLoop(component: number): void {
    const members = this.process.components.members(component);
    // Any plan will do to begin with, and a sweep is far cheaper than the evaluation that it saves.
    this.sweep(members, 1);
    do {
      // A gain travels far in one sweep only in that sweep's direction, so there is one each way.
      this.sweep(members, -1);
      this.evaluate(component, members);
    } while (this.sweep(members, 1));
  }

  private sweep(states: Int32Array, direction: 1 | -1): boolean {
    let hasImproved = false;
    for (let rank = 0; rank < states.length; rank++) {
      const state = states[direction > 0 ? rank : states.length - 1 - rank] as number;
      if (this.improve(state, ABSOLUTE_NOISE)) hasImproved = true;
    }
    return hasImproved;
  }

  /** Takes any action that beats the state's value, and says whether one did. */
  private improve(state: number, noise: number): boolean {
    const { firstAction, first } = this.process;
    this.meter.spend(((first[state + 1] as number) - (first[state] as number)) * EDGE_WORK);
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
  private evaluate(component: number, members: Int32Array): void {
    const { firstEdge, targets, chances, components } = this.process;
    const { discount } = this.objective;
    const { loops } = this;
    const { builder } = loops;
    const values = loops.amountsFor(members.length);
    builder.truncate(0);
    members.forEach((state, rank) => {
      const action = this.actions[state] ?? 0;
      let reward = 0;
      let exit = 1 - discount;
      for (let edge = firstEdge[action] ?? 0; edge < (firstEdge[action + 1] ?? 0); edge++) {
        const target = targets[edge] ?? 0;
        const chance = discount * (chances[edge] ?? 0);
        if (components.of[target] === component) {
          builder.append(components.rank[target] ?? 0, chance);
        } else {
          reward += chance * (this.values[target] ?? 0);
          exit += chance;
        }
      }
      builder.endNode(exit);
      values[rank] = reward;
    });
    loops.solverOf(builder.build()).values(values);
    members.forEach((state, rank) => {
      this.values[state] = values[rank] ?? 0;
    });
  }
}
