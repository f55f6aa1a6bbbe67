import type { Horizon, StateTable } from "../model.js";
import { Column, resized } from "../tables/column.js";
import type { PeriodEnd } from "./graph.js";

/** Where the states of a table stand in a graph. */
export interface Placement {
  /** By node, the number of its state. The root has none. */
  readonly numbers: Int32Array;
  /** By a state's number, the node with its actions, and the node to which a step into it leads. */
  readonly nodes: Int32Array;
  readonly arrivals: Int32Array;
  readonly periodEnds: readonly PeriodEnd[];
}

/**
 * Puts states in the order of their nodes: breadth first, but period by period, so that none past
 * the last period is entered.
 */
export class Queue<State> {
  /** By node, the number of its state. */
  private readonly order = new Column();
  /** The states that end a period. The first `opened` of them have joined the order. */
  private readonly boundaries: number[] = [];
  private readonly table: StateTable<State, unknown>;
  private readonly horizon: Horizon<State> | undefined;
  private opened = 0;
  private sorted = 0;
  /** The period that is being explored. The start is in period 0. */
  private period = 0;

  constructor(table: StateTable<State, unknown>, horizon: Horizon<State> | undefined) {
    this.table = table;
    this.horizon = horizon;
    this.order.push(-1);
  }

  /** The number of the state at the next node to explore, or undefined if none is left. */
  stateAt(node: number): number | undefined {
    this.sortNewStates();
    const isPeriodOver = this.period === 0 || node === this.order.length;
    if (isPeriodOver && this.period < (this.horizon?.periods ?? 1)) {
      this.period += 1;
      for (const number of this.boundaries.slice(this.opened)) this.order.push(number);
      this.opened = this.boundaries.length;
    }
    return node < this.order.length ? this.order.cells[node] : undefined;
  }

  placement(): Placement {
    this.sortNewStates();
    const { order, boundaries } = this;
    const numbers = resized(order.filled(), order.length + boundaries.length);
    numbers.set(boundaries, order.length);
    const nodes = new Int32Array(this.sorted);
    for (let node = 1; node < order.length; node++) nodes[numbers[node] as number] = node;
    const arrivals = boundaries.length > 0 ? nodes.slice() : nodes;
    const periodEnds = boundaries.map((number, index) => {
      arrivals[number] = order.length + index;
      return { node: order.length + index, resumesAt: nodes[number] || undefined };
    });
    return { numbers, nodes, arrivals, periodEnds };
  }

  private sortNewStates(): void {
    const { table, horizon } = this;
    for (; this.sorted < table.size; this.sorted++) {
      const isBoundary = horizon?.endsPeriod(table.at(this.sorted));
      (isBoundary ? this.boundaries : this.order).push(this.sorted);
    }
  }
}
