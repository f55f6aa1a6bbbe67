import { addTo } from "../markov/chain.js";
import { Column } from "./column.js";

/** Collects a graph's edges, action by action and node by node. */
export class EdgeList {
  readonly firstAction: Column<Int32Array> = new Column(Int32Array);
  readonly firstEdge: Column<Int32Array> = new Column(Int32Array);
  readonly targets: Column<Int32Array> = new Column(Int32Array);
  readonly chances: Column<Float64Array> = new Column(Float64Array);
  readonly events: Column<Int32Array> = new Column(Int32Array);
  /** By node, the newest edge into it. */
  private readonly newestInto = new Column(Int32Array);
  private readonly hasEvents: boolean;
  private actionStart = 0;

  constructor(hasEvents: boolean) {
    this.hasEvents = hasEvents;
    this.firstAction.push(0);
    this.firstEdge.push(0);
  }

  get length(): number {
    return this.targets.length;
  }

  /** The nodes that have been ended. */
  get nodes(): number {
    return this.firstAction.length - 1;
  }

  /** Branches of one action that lead to the same node with the same event become one edge. */
  add(target: number, event: number, chance: number): void {
    while (this.newestInto.length <= target) this.newestInto.push(-1);
    const edge = this.newestInto.cells[target] ?? -1;
    if (edge >= this.actionStart && (!this.hasEvents || this.events.cells[edge] === event)) {
      addTo(this.chances.cells, edge, chance);
      return;
    }
    this.newestInto.cells[target] = this.append(target, event, chance);
  }

  /** Adds an edge of its own, and returns its number. */
  append(target: number, event: number, chance: number): number {
    this.targets.push(target);
    this.chances.push(chance);
    if (this.hasEvents) this.events.push(event);
    return this.length - 1;
  }

  endAction(): void {
    this.actionStart = this.length;
    this.firstEdge.push(this.length);
  }

  endNode(): void {
    this.firstAction.push(this.firstEdge.length - 1);
  }

  /** Forgets the actions of a node that could not be finished. */
  abandonNode(): void {
    const actions = this.firstAction.cells[this.nodes] ?? 0;
    const edges = this.firstEdge.cells[actions] ?? 0;
    this.firstEdge.length = actions + 1;
    for (const column of [this.targets, this.chances, this.events]) {
      column.length = Math.min(column.length, edges);
    }
  }
}
