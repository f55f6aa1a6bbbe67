import type { Components, Digraph } from "./components.js";

/** A Markov chain. A node's chances and its exit add up to 1. */
export interface Chain extends Digraph {
  readonly chances: Float64Array;
  /** The chance of leaving the chain. It is kept, not worked out, so that a tiny one stays exact. */
  readonly exits: Float64Array;
  /** Its components, where they are known already. */
  readonly components?: Components;
}

/** The two questions that are asked of a chain from which every node can leave. */
export interface LoopSolver {
  /** Solves `value = reward + P · value`. It may reuse its argument. */
  values(rewards: Float64Array): Float64Array;
  /** Solves `visits = inflow + visits · P`. It may reuse its argument. */
  visits(inflow: Float64Array): Float64Array;
}

/** Thrown where exact work would take too long, as in a loop that is slow to settle. */
export class TooMuchWork extends Error {}

/** Builds a chain, one node after another. */
export class ChainBuilder {
  private readonly first = [0];
  private readonly targets: number[] = [];
  private readonly chances: number[] = [];
  private readonly exits: number[] = [];

  addEdge(target: number, chance: number): void {
    this.targets.push(target);
    this.chances.push(chance);
  }

  endNode(exit: number): void {
    this.first.push(this.targets.length);
    this.exits.push(exit);
  }

  build(): Chain {
    return {
      first: new Int32Array(this.first),
      targets: new Int32Array(this.targets),
      chances: new Float64Array(this.chances),
      exits: new Float64Array(this.exits),
    };
  }
}

export function forEachEdge(
  { first, targets, chances }: Chain,
  node: number,
  visit: (target: number, chance: number) => void,
): void {
  const end = first[node + 1] ?? 0;
  for (let edge = first[node] ?? 0; edge < end; edge++) {
    visit(targets[edge] ?? 0, chances[edge] ?? 0);
  }
}

export function addTo(totals: Float64Array, index: number, amount: number): void {
  totals[index] = (totals[index] ?? 0) + amount;
}

export function sum(amounts: Float64Array): number {
  let total = 0;
  for (let index = 0; index < amounts.length; index++) total += amounts[index] ?? 0;
  return total;
}

/** The chance that a node's next step is not back to itself. */
export function leavingChance(chain: Chain, node: number): number {
  const { first, targets, chances, exits } = chain;
  let leaving = exits[node] ?? 0;
  for (let edge = first[node] ?? 0; edge < (first[node + 1] ?? 0); edge++) {
    if (targets[edge] !== node) leaving += chances[edge] ?? 0;
  }
  return leaving;
}
