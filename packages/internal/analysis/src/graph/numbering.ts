const EMPTY = -1;

/** Numbers distinct values from 0, in the order that they come. */
export class Numbering<T> {
  readonly values: T[] = [];
  private readonly numbers = new Map<T, number>();
  /**
   * The numbers of whole values, as a hash table that is never more than half full. A million keys
   * take 8 MB here, and in a `Map`, with the garbage of its growth, ten times that.
   */
  private slots = new Int32Array(16).fill(EMPTY);

  find(value: T): number | undefined {
    if (!Number.isInteger(value)) return this.numbers.get(value);
    const number = this.slots[this.slotOf(value)];
    return number === EMPTY ? undefined : number;
  }

  /** The number of a value, which is new if the value is. */
  of(value: T): number {
    const known = this.find(value);
    if (known !== undefined) return known;
    const number = this.values.length;
    if (Number.isInteger(value)) {
      if (number * 2 >= this.slots.length) this.grow();
      this.slots[this.slotOf(value)] = number;
    } else {
      this.numbers.set(value, number);
    }
    this.values.push(value);
    return number;
  }

  /** Where a whole value is, or else where it would go. */
  private slotOf(value: T): number {
    const { slots, values } = this;
    const mask = slots.length - 1;
    const whole = value as number;
    const folded = Math.imul(whole ^ Math.imul(whole / 2 ** 32, 0x85ebca6b), 0x9e3779b1);
    const hash = Math.imul(folded ^ (folded >>> 15), 0x735a2d97);
    for (let slot = hash >>> Math.clz32(mask); ; slot = (slot + 1) & mask) {
      const number = slots[slot] as number;
      if (number === EMPTY || values[number] === value) return slot;
    }
  }

  private grow(): void {
    const size = 2 ** Math.ceil(Math.log2(this.values.length * 2 + 1));
    this.slots = new Int32Array(size).fill(EMPTY);
    this.values.forEach((value, number) => {
      if (Number.isInteger(value)) this.slots[this.slotOf(value)] = number;
    });
  }
}
