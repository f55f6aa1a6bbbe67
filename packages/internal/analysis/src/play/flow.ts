import { type AnyGraph, actionCount, type Graph, pulseOf, ROOT } from "../graph/graph.js";
import { chainVisits, trappedNodes } from "../markov/absorption.js";
import { addTo, type Chain, TooMuchWork } from "../markov/chain.js";
import { allowance } from "../settings.js";
import { opening, randomChain } from "./chains.js";
import { splitChain } from "./stages.js";

/** Long runs and wide counts take many passes over even a small graph. */
const STEPS_PER_STATE = 2000;

/** Random play of a whole graph, ready to be followed period by period. */
export class Flow {
  readonly graph: AnyGraph;
  readonly chain: Chain;
  readonly periods: number;
  /** By node: 1 where play can never end, or come to the end of a period. */
  readonly trapped: Uint8Array;
  /** The chain without the edges that end a period. */
  readonly within: Chain;
  /** By node: 1 where a period ends. */
  readonly boundaries: Uint8Array;
  private workLeft: number;

  constructor(graph: AnyGraph & Pick<Graph<unknown, unknown>, "horizon">) {
    const { horizon } = graph;
    this.graph = graph;
    this.chain = randomChain(graph);
    this.periods = horizon?.periods ?? 1;
    this.workLeft = allowance(graph.settings, STEPS_PER_STATE);
    this.boundaries = new Uint8Array(graph.size);
    for (let node = ROOT + 1; horizon && node < graph.size; node++) {
      this.boundaries[node] = Number(horizon.endsPeriod(graph.stateAt(node)));
    }
    this.within = horizon
      ? splitChain(this.chain, (edge, from) => Number(this.endsPeriod(edge, from))).within
      : this.chain;
    this.trapped = trappedNodes(this.within);
  }

  endsPeriod(edge: number, from: number): boolean {
    return this.boundaries[this.graph.targets[edge] ?? 0] === 1 && from !== ROOT;
  }

  /** One pass over a part of the chain. */
  visits(part: Chain, inflow: Float64Array): Float64Array {
    this.spend(inflow.length + (part.first[inflow.length] ?? 0));
    return chainVisits(part, inflow, pulseOf(this.graph));
  }

  /** Counts steps of work. It throws once they are too many. */
  spend(steps: number): void {
    const { settings, states } = this.graph;
    settings.tick("solving", states, states);
    this.workLeft -= steps;
    if (this.workLeft < 0) throw new TooMuchWork();
  }

  /** The chance of ending or of being trapped at each node, and how often each event can be expected. */
  follow(): { ends: Float64Array; stalls: Float64Array; events: Float64Array } {
    const { graph } = this;
    const ends = new Float64Array(graph.size);
    const events = new Float64Array(graph.events.length);
    const stalls = new Float64Array(graph.size);
    let inflow = opening(graph);
    for (let period = 1; period <= this.periods; period++) {
      const visits = this.visits(this.within, inflow);
      inflow = period === this.periods ? ends : new Float64Array(graph.size);
      for (let node = 0; node < graph.size; node++) {
        const count = visits[node] ?? 0;
        if (count === 0) continue;
        if (this.trapped[node]) addTo(stalls, node, count);
        else if (actionCount(graph, node) === 0) addTo(ends, node, count);
        else this.leave(node, count, events, inflow);
      }
    }
    return { ends, stalls, events };
  }

  private leave(node: number, visits: number, events: Float64Array, next: Float64Array): void {
    const { first, targets, chances } = this.chain;
    const { eventIndexes } = this.graph;
    for (let edge = first[node] ?? 0; edge < (first[node + 1] ?? 0); edge++) {
      const amount = visits * (chances[edge] ?? 0);
      if (eventIndexes.length > 0) addTo(events, eventIndexes[edge] ?? 0, amount);
      if (this.endsPeriod(edge, node)) addTo(next, targets[edge] ?? 0, amount);
    }
  }
}
