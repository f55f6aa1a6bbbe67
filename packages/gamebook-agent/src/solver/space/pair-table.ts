import { Column } from "./column.js";

const EMPTY = -1;

/**
 * Numbers pairs of integers in the order that they are added. It is a hash table outside the heap,
 * since the garbage collector lets the heap grow to several times what it holds.
 */
export class PairTable {
  readonly #firsts = new Column(Int32Array);
  readonly #seconds = new Column(Int32Array);
  /** The pairs' numbers. Its length is a power of two, and it is never more than half full. */
  #slots = new Int32Array(64).fill(EMPTY);

  get size(): number {
    return this.#firsts.length;
  }

  first(pair: number): number {
    return this.#firsts.cells[pair] ?? 0;
  }

  second(pair: number): number {
    return this.#seconds.cells[pair] ?? 0;
  }

  find(first: number, second: number): number | undefined {
    const pair = this.#slots[this.#slotOf(first, second)];
    return pair === EMPTY ? undefined : pair;
  }

  /** Adds a pair that is not yet there, and returns its number. */
  add(first: number, second: number): number {
    if (this.size * 2 >= this.#slots.length) this.#grow();
    this.#slots[this.#slotOf(first, second)] = this.size;
    this.#firsts.push(first);
    this.#seconds.push(second);
    return this.size - 1;
  }

  /** Where a pair is, or else where it would go. */
  #slotOf(first: number, second: number): number {
    const mask = this.#slots.length - 1;
    const hash = Math.imul(Math.imul(first, 0x85ebca6b) + second, 0x9e3779b1);
    for (let slot = hash >>> Math.clz32(mask); ; slot = (slot + 1) & mask) {
      const pair = this.#slots[slot] ?? EMPTY;
      if (pair === EMPTY) return slot;
      if (this.first(pair) === first && this.second(pair) === second) return slot;
    }
  }

  #grow(): void {
    this.#slots = new Int32Array(this.#slots.length * 2).fill(EMPTY);
    for (let pair = 0; pair < this.size; pair++) {
      this.#slots[this.#slotOf(this.first(pair), this.second(pair))] = pair;
    }
  }
}
