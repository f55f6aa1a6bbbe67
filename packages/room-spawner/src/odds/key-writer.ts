import type { Key } from "@oddsmith/analysis";

const UNIT = 2 ** 16;
const SMALL = 3;

/** A whole number as four characters, each of which takes the low 16 bits of what it is given. */
function textOf(number: number): string {
  return String.fromCharCode(number, number / UNIT, number / UNIT ** 2, number / UNIT ** 3);
}

/**
 * Packs whole numbers into a key, which is one number for as long as they fit. Two keys are equal
 * only if their digits are, provided that each base follows from the digits before it.
 */
export class KeyWriter {
  private text = "";
  private number = 0;
  private place = 1;
  private readonly serials = new Map<number, number>();

  /** Takes a digit from 0 up to, but not including, its base. */
  add(digit: number, base: number): void {
    if (this.place * base > Number.MAX_SAFE_INTEGER) {
      this.text += textOf(this.number);
      this.number = 0;
      this.place = 1;
    }
    this.number += digit * this.place;
    this.place *= base;
  }

  /** Takes a whole number that has no near bound. A small one takes little room. */
  count(number: number): void {
    this.add(Math.min(number, SMALL), SMALL + 1);
    if (number >= SMALL) this.add(number, UNIT ** 2);
  }

  /** Takes any number, such as a var that is negative or a fraction. */
  any(number: number): void {
    if (!this.serials.has(number)) this.serials.set(number, this.serials.size);
    this.count(this.serials.get(number) ?? 0);
  }

  /** Adds a truth, and returns it. */
  flag(truth: boolean): boolean {
    this.add(Number(truth), 2);
    return truth;
  }

  /** Gives the key, and starts the next. */
  finish(): Key {
    const key = this.text === "" ? this.number : this.text + textOf(this.number);
    this.text = "";
    this.number = 0;
    this.place = 1;
    return key;
  }
}
