import { addTo, Column, resized } from "./column.js";

/** Collects edges in rows: one for each action of a graph, or for each node of a chain. */
export class EdgeList {
  /** The edges of row `r` are those from `first[r]` up to `first[r + 1]`. */
  readonly first: Column = new Column();
  targets: Int32Array = new Int32Array(16);
  chances: Float64Array = new Float64Array(16);
  /** Each edge's event, by number. 0 stands for none. */
  events: Int32Array = new Int32Array(16);
  length = 0;
  /** By target, the newest edge into it. */
  private newestInto: Int32Array = new Int32Array(16);
  private rowStart = 0;

  constructor() {
    this.first.push(0);
  }

  get rows(): number {
    return this.first.length - 1;
  }

  /** Adds an edge, or adds its chance to one of this row that has the same target and event. */
  merge(target: number, chance: number, event = 0): void {
    if (target >= this.newestInto.length) this.newestInto = resized(this.newestInto, target * 2);
    const edge = this.newestInto[target] as number;
    const isInRow = edge >= this.rowStart && edge < this.length;
    if (isInRow && this.targets[edge] === target && this.events[edge] === event) {
      addTo(this.chances, edge, chance);
      return;
    }
    this.newestInto[target] = this.length;
    this.append(target, chance, event);
  }

  append(target: number, chance: number, event = 0): void {
    const edge = this.length++;
    if (edge === this.targets.length) this.grow();
    this.targets[edge] = target;
    this.chances[edge] = chance;
    // Left unwritten where there is none, so that a game with no events takes no memory for them.
    if (this.events[edge] !== event) this.events[edge] = event;
  }

  endRow(): void {
    this.rowStart = this.length;
    this.first.push(this.length);
  }

  /** Keeps only this many rows. */
  truncate(rows: number): void {
    this.first.length = rows + 1;
    this.length = this.first.cells[rows] as number;
    this.rowStart = this.length;
  }

  private grow(): void {
    const length = this.targets.length * 2;
    this.targets = resized(this.targets, length);
    this.chances = resized(this.chances, length);
    this.events = this.events.some(Boolean) ? resized(this.events, length) : new Int32Array(length);
  }
}
