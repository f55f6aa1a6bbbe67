import { Tuples } from "./tuples.js";

const WORD = 2 ** 31;

/** Numbers distinct values from 0, in the order that they come. */
export class Numbering<T> {
  readonly values: T[] = [];
  private readonly numbers = new Map<T, number>();

  find(value: T): number | undefined {
    return this.numbers.get(value);
  }

  /** The number of a value, which is new if the value is. */
  add(value: T): number {
    let number = this.numbers.get(value);
    if (number === undefined) {
      number = this.values.push(value) - 1;
      this.numbers.set(value, number);
    }
    return number;
  }
}

/** The same for the keys of states, in far less room where they are whole numbers. */
export class KeyNumbering {
  private readonly tuples = new Tuples();
  /** Any other key is stored by its number here, with -1 as its high word. */
  private readonly others = new Numbering<string | number>();
  private readonly words = new Int32Array(2);

  get size(): number {
    return this.tuples.size;
  }

  find(key: string | number): number | undefined {
    if (!isWhole(key) && this.others.find(key) === undefined) return undefined;
    return this.tuples.find(this.wordsOf(key));
  }

  add(key: string | number): number {
    return this.tuples.add(this.wordsOf(key));
  }

  at(number: number): string | number {
    const low = this.tuples.cells[2 * number] as number;
    const high = this.tuples.cells[2 * number + 1] as number;
    return high < 0 ? (this.others.values[low] as string | number) : high * WORD + low;
  }

  private wordsOf(key: string | number): Int32Array {
    const high = isWhole(key) ? Math.floor(key / WORD) : -1;
    this.words[0] = high < 0 ? this.others.add(key) : (key as number) - high * WORD;
    this.words[1] = high;
    return this.words;
  }
}

function isWhole(key: string | number): key is number {
  return Number.isSafeInteger(key) && (key as number) >= 0;
}
