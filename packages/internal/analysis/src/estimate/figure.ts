import type { Accuracy } from "../accuracy.js";
import type { Interval } from "./intervals.js";

/** A predicted number, with the range in which the truth lies. The range is a point if exact. */
export class Figure implements Interval {
  readonly value: number;
  readonly low: number;
  readonly high: number;

  constructor(value: number, { low, high }: Interval = { low: value, high: value }) {
    this.value = value;
    this.low = low;
    this.high = high;
  }

  /** The half-width of a range around the value that holds the interval. */
  get margin(): number {
    return Math.max(this.value - this.low, this.high - this.value);
  }

  plus(amount: number): Figure {
    return new Figure(this.value + amount, { low: this.low + amount, high: this.high + amount });
  }
}

/** A number of which only bounds are known. It is published as null, with them as its interval. */
export class Bounded implements Interval {
  readonly low: number;
  readonly high: number;

  constructor(low: number, high: number) {
    this.low = low;
    this.high = high;
  }
}

/** The chance of 0, of 1, and so on up to the largest value that occurs. */
export class Distribution {
  readonly chances: number[];
  /** Gives any chance, or sum of chances, with its interval. */
  readonly figureOf: (chance: number) => Figure;

  constructor(chances: number[], figureOf: (chance: number) => Figure) {
    this.chances = chances;
    this.figureOf = figureOf;
  }

  /** The chance of the values that pass a test. Added up, so that a very rare one is not lost. */
  chanceOf(test: (value: number) => boolean): Figure {
    let passing = 0;
    let failing = 0;
    this.chances.forEach((chance, value) => {
      if (test(value)) passing += chance;
      else failing += chance;
    });
    return this.figureOf(passing && passing / (passing + failing));
  }
}

/** A result as a package builds it, with a `Figure` or a `Distribution` for what was predicted. */
export type Draft<T> = T extends number
  ? T | Figure
  : T extends null
    ? T | Bounded
    : T extends readonly number[]
      ? T | Distribution
      : { readonly [Key in keyof T]: Draft<T[Key]> };

/**
 * The 95% interval of each sampled figure of a result, at the same path as the figure. For a
 * distribution, `unseen` stands for every value that no sample had.
 */
export type Intervals<T> =
  NonNullable<T> extends number
    ? Interval
    : NonNullable<T> extends readonly number[]
      ? Readonly<Record<number | "unseen", Interval>>
      : NonNullable<T> extends readonly (infer Item)[]
        ? Readonly<Record<number, Intervals<Item>>>
        : { readonly [Key in keyof NonNullable<T>]?: Intervals<NonNullable<T>[Key]> };

/** Figures with how they were found, and how well they are known. */
export type Predicted<Figures> = Figures &
  Accuracy & {
    /** Empty when exact. */
    readonly intervals: Intervals<Figures>;
  };

/** Turns a draft into plain data, and moves its intervals to a tree of their own. */
export function publish<Figures extends object>(
  accuracy: Accuracy,
  draft: Draft<Figures>,
): Predicted<Figures> {
  const intervals = (accuracy.method === "sampled" && intervalsOf(draft)) || {};
  return { ...accuracy, ...(valuesOf(draft) as Figures), intervals } as Predicted<Figures>;
}

function valuesOf(draft: unknown): unknown {
  if (draft instanceof Figure) return draft.value;
  if (draft instanceof Bounded) return null;
  if (draft instanceof Distribution) return draft.chances;
  if (typeof draft !== "object" || draft === null) return draft;
  if (Array.isArray(draft)) return draft.map(valuesOf);
  return Object.fromEntries(Object.entries(draft).map(([key, part]) => [key, valuesOf(part)]));
}

function intervalsOf(draft: unknown): object | undefined {
  if (draft instanceof Figure || draft instanceof Bounded)
    return { low: draft.low, high: draft.high };
  if (draft instanceof Distribution) {
    const { chances, figureOf } = draft;
    const seen = chances.flatMap((chance, value) =>
      chance > 0 ? [[value, figureOf(chance)]] : [],
    );
    return intervalsOf({ ...Object.fromEntries(seen), unseen: figureOf(0) });
  }
  if (typeof draft !== "object" || draft === null) return undefined;
  const parts = Object.entries(draft).map(([key, part]) => [key, intervalsOf(part)]);
  const found = parts.filter(([, part]) => part !== undefined);
  return found.length > 0 ? Object.fromEntries(found) : undefined;
}
