import { EDGE_WORK } from "../meter.js";
import type { Chances } from "../question.js";

/** The work of adding one value of a band, in a row with others. */
export const CELL_WORK: number = EDGE_WORK / 3;

/** A band has a place for every value in its range, so it may reach only this far from 0. */
export const WIDEST_BAND = 20_000_000;

/** Where play can loop, a count has no last value, so its tails are cut at this chance. */
export const NEGLIGIBLE = 1e-20;

/** The chance of each value of a count, from the least that can occur to the greatest. */
export class Band {
  low = 0;
  chances: number[] = [];

  /** One past the greatest value. */
  get end(): number {
    return this.low + this.chances.length;
  }

  at(value: number): number {
    const index = value - this.low;
    return index >= 0 && index < this.chances.length ? (this.chances[index] as number) : 0;
  }

  set(value: number, chance: number): void {
    this.cover(value, value + 1);
    this.chances[value - this.low] = chance;
  }

  add(value: number, chance: number): void {
    this.cover(value, value + 1);
    (this.chances[value - this.low] as number) += chance;
  }

  /** Adds a share of another band, with each of its values raised by `shift`. */
  addBand(other: Band, share: number, shift: number): void {
    const from = other.chances;
    this.cover(other.low + shift, other.end + shift);
    const to = this.chances;
    const offset = other.low + shift - this.low;
    for (let index = 0; index < from.length; index++) {
      (to[index + offset] as number) += (from[index] as number) * share;
    }
  }

  /** The same, with each of its values changed by a function. */
  addApplied(other: Band, share: number, change: (value: number) => number): void {
    for (let value = other.low; value < other.end; value++) {
      const chance = other.at(value);
      if (chance > 0) this.add(change(value), chance * share);
    }
  }

  /** Becomes a share of itself, with each of its values raised by `shift`. */
  move(share: number, shift: number): this {
    const { chances } = this;
    for (let index = 0; index < chances.length; index++) (chances[index] as number) *= share;
    this.low += shift;
    return this;
  }

  /** The chance of any value but 0. It is added up, so that a very rare one is not lost. */
  get chanceOfSome(): number {
    return this.chances.reduce((sum, chance, at) => (this.low + at === 0 ? sum : sum + chance), 0);
  }

  /** Its chances, scaled so that they add up to 1. */
  chancesByValue(): Chances {
    const total = this.chances.reduce((sum, chance) => sum + chance, 0);
    const found: [number, number][] = [];
    this.chances.forEach((chance, at) => {
      if (chance > 0) found.push([this.low + at, chance / total]);
    });
    return found;
  }

  /** Takes out the values below one, and returns them. */
  takeBelow(value: number): Band {
    const lower = new Band();
    lower.low = this.low;
    lower.chances = this.chances.splice(0, Math.max(value - this.low, 0));
    this.low += lower.chances.length;
    return lower;
  }

  /** Drops the negligible chances at both ends. */
  trim(negligible: number = NEGLIGIBLE): this {
    const { chances } = this;
    while ((chances[chances.length - 1] ?? 1) <= negligible) chances.pop();
    const first = chances.findIndex((chance) => chance > negligible);
    if (first > 0) this.takeBelow(this.low + first);
    return this;
  }

  private cover(low: number, end: number): void {
    if (this.chances.length === 0) {
      this.low = low;
      this.chances = zeros(end - low);
    } else if (low < this.low) {
      this.chances = zeros(this.low - low).concat(this.chances);
      this.low = low;
    }
    while (this.end < end) this.chances.push(ZERO);
  }
}

/** -0 is no small integer, so an array that starts with it holds floats from the first. */
const ZERO = -0;

function zeros(length: number): number[] {
  const chances = [ZERO];
  while (chances.length < length) chances.push(ZERO);
  return chances;
}
