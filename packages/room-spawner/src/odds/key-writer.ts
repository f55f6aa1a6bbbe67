import type { Key } from "@oddsmith/analysis";

/**
 * Packs whole numbers into a key, which is one number for as long as they fit. Two keys are equal
 * only if their digits are, provided that each base follows from the digits before it.
 */
export class KeyWriter {
  private text = "";
  private number = 0;
  private place = 1;

  /** Takes a digit from 0 up to, but not including, its base. */
  add(digit: number, base: number): void {
    if (this.place * base > Number.MAX_SAFE_INTEGER) {
      this.text += `${this.number} `;
      this.number = 0;
      this.place = 1;
    }
    this.number += digit * this.place;
    this.place *= base;
  }

  /** Adds a truth, and returns it. A list is written with one before each item, and at its end. */
  flag(truth: boolean): boolean {
    this.add(Number(truth), 2);
    return truth;
  }

  key(): Key {
    return this.text === "" ? this.number : this.text + this.number;
  }
}
