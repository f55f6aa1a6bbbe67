import type { Chance, Enumerator } from "@oddsmith/chance";
import { KeysTooCoarse } from "../model.js";
import { resized } from "../tables/column.js";
import { Tuples } from "../tables/tuples.js";
import { Packer } from "./packer.js";
import type { Layout, Store, Trace } from "./store.js";
import type { Transition } from "./transition-cache.js";

/** What one step added to each counter, by slot. */
export type Increments = ReadonlyMap<number, number>;

/** Runs a rule down every branch, and records what it changes and which slots it uses. */
export class Recorder implements Trace {
  readonly packer: Packer;
  readonly events: (Increments | undefined)[] = [undefined];
  /** The slots that keys hold: all but the counters that no rule has read. */
  readonly keyed: number[];
  /** The slots that the last rule used, in order. */
  used: number[] = [];
  private readonly isCounter: readonly boolean[];
  private readonly isKeyed: boolean[];
  private readonly isUsed: boolean[];
  private readonly eventNumbers = new Map([["", 0]]);
  private hasReadNewCounter = false;
  private row: Int32Array = new Int32Array(2);

  constructor(layout: Layout) {
    this.packer = new Packer(layout.initialValues());
    this.isCounter = layout.variables.map(({ isCounter }) => isCounter === true);
    this.isKeyed = this.isCounter.map((isCounter) => !isCounter);
    this.isUsed = this.isCounter.map(() => false);
    this.keyed = this.isKeyed.flatMap((isKeyed, slot) => (isKeyed ? slot : []));
  }

  read(slot: number): void {
    this.write(slot);
    if (this.isKeyed[slot]) return;
    this.isKeyed[slot] = true;
    this.keyed.push(slot);
    this.hasReadNewCounter = true;
  }

  write(slot: number): void {
    if (this.isUsed[slot]) return;
    this.isUsed[slot] = true;
    this.used.push(slot);
  }

  /** It leaves the state as it was. `codes` are those of the state's values. */
  record(
    state: Store,
    codes: Int32Array,
    rule: (chance: Chance) => void,
    enumerator: Enumerator,
  ): Transition {
    const { values } = state;
    const before = values.slice();
    const outcomes = new Tuples();
    const chances: number[] = [];
    const restore = (): void => {
      for (const slot of this.used) values[slot] = before[slot] as number;
    };
    for (const slot of this.used) this.isUsed[slot] = false;
    this.used = [];
    state.trace = this;
    try {
      enumerator.forEachBranch(rule, (_, chance) => {
        const outcome = outcomes.add(this.rowOf(before, codes, values));
        chances[outcome] = (chances[outcome] ?? 0) + chance;
        restore();
      });
    } finally {
      state.trace = undefined;
      restore();
    }
    return transitionOf(outcomes, chances);
  }

  /** Calls a rule that only reads, to learn whether it reads a counter. */
  watch<State extends Store, T>(state: State, rule: (state: State) => T): T {
    state.trace = this;
    const result = rule(state);
    state.trace = undefined;
    return result;
  }

  /** Throws if states have been merged that a rule can now tell apart. */
  checkKeys(): void {
    if (!this.hasReadNewCounter) return;
    this.hasReadNewCounter = false;
    throw new KeysTooCoarse();
  }

  /** One branch's event, and then the bits of the key that it flips. */
  private rowOf(
    before: readonly number[],
    codes: Int32Array,
    after: readonly number[],
  ): Int32Array {
    const { packer } = this;
    let increments = "";
    this.row.fill(0);
    for (const slot of this.used) {
      const value = after[slot] as number;
      const change = value - (before[slot] as number);
      if (change === 0) continue;
      if (this.isCounter[slot]) increments += `${slot} ${change} `;
      if (!this.isKeyed[slot]) continue;
      const code = packer.codeOf(slot, value);
      if (this.row.length <= packer.width) this.row = resized(this.row, packer.width + 1);
      packer.flip(this.row, 1, slot, code ^ (codes[slot] as number));
    }
    this.row[0] = this.eventNumbers.get(increments) ?? this.addEvent(increments, before, after);
    return this.row;
  }

  private addEvent(text: string, before: readonly number[], after: readonly number[]): number {
    const changed = this.used.filter(
      (slot) => this.isCounter[slot] && after[slot] !== before[slot],
    );
    const amountOf = (slot: number): number => (after[slot] as number) - (before[slot] as number);
    this.eventNumbers.set(text, this.events.length);
    return this.events.push(new Map(changed.map((slot) => [slot, amountOf(slot)]))) - 1;
  }
}

function transitionOf({ cells, width, size }: Tuples, chances: number[]): Transition {
  const events: number[] = [];
  const flips: number[] = [];
  for (let cell = 0; cell < size * width; cell++) {
    (cell % width === 0 ? events : flips).push(cells[cell] as number);
  }
  return { chances, events, flips, width: width - 1 };
}
