const EMPTY = -1;

/**
 * Numbers distinct lists of 32-bit integers from 0, in the order that they come. Zeros at a list's
 * end do not count, so lists may grow longer. A million take 12 MB, and in a `Map` ten times that.
 */
export class Tuples {
  size = 0;
  /** Tuple `n` is in the `width` cells from `n * width`. */
  cells: Int32Array = new Int32Array(8);
  width = 1;
  /** A hash table of the tuples' numbers, which is never more than half full. */
  private slots = new Int32Array(16).fill(EMPTY);

  /** The number of a tuple, which is new if the tuple is. None may be shorter than the last. */
  add(tuple: Int32Array): number {
    const slot = this.slotOf(tuple);
    const known = this.slots[slot] as number;
    if (known !== EMPTY) return known;
    const number = this.size++;
    const { cells, width } = this;
    for (let word = 0; word < width; word++) cells[number * width + word] = tuple[word] ?? 0;
    this.slots[slot] = number;
    if (this.size * 2 === this.slots.length) this.rebuild(this.slots.length * 2, width);
    return number;
  }

  find(tuple: Int32Array): number | undefined {
    const slot = this.slotOf(tuple);
    const number = this.slots[slot];
    return number === EMPTY ? undefined : number;
  }

  /** Where a tuple is, or else where it would go. */
  private slotOf(tuple: Int32Array): number {
    if (tuple.length > this.width) this.rebuild(this.slots.length, tuple.length);
    const { slots, cells, width } = this;
    const { length } = tuple;
    const mask = slots.length - 1;
    for (let slot = hashOf(tuple, 0, length) & mask; ; slot = (slot + 1) & mask) {
      const number = slots[slot] as number;
      if (number === EMPTY) return slot;
      let word = 0;
      while (word < length && cells[number * width + word] === tuple[word]) word++;
      if (word === length) return slot;
    }
  }

  private rebuild(capacity: number, width: number): void {
    const cells = new Int32Array((capacity / 2) * width);
    const slots = new Int32Array(capacity).fill(EMPTY);
    for (let number = 0; number < this.size; number++) {
      for (let word = 0; word < this.width; word++) {
        cells[number * width + word] = this.cells[number * this.width + word] as number;
      }
      let slot = hashOf(cells, number * width, width) & (capacity - 1);
      while (slots[slot] !== EMPTY) slot = (slot + 1) & (capacity - 1);
      slots[slot] = number;
    }
    this.cells = cells;
    this.slots = slots;
    this.width = width;
  }
}

/** It goes from the last word to the first, and 0 stays 0, so zeros at the end change nothing. */
function hashOf(words: Int32Array, start: number, length: number): number {
  let hash = 0;
  for (let at = start + length - 1; at >= start; at--) {
    hash = Math.imul(hash ^ (words[at] as number), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  hash = Math.imul(hash, 0x735a2d97);
  return hash ^ (hash >>> 16);
}
