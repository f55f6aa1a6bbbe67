import type { Turn } from "../rule/fill.js";
import type { Rules, TypeRule } from "../rule/rules.js";

/** What a measure may know of a turn. */
export type Outcome = Pick<Turn, "type" | "blockedBy">;

/** A whole number about a room, which starts at 0 and is brought up to date turn by turn. */
export interface Measure {
  /** Every value is below this. */
  readonly size: number;
  /** What a turn means to this measure. At 0, the value stays as it is. */
  effectOf(outcome: Outcome): number;
  apply(value: number, effect: number): number;
}

const add = (value: number, effect: number): number => value + effect;

/** The same number for turns that no measure can tell apart. */
export function outcomeKey(rules: Rules, { type, blockedBy }: Outcome): number {
  return (
    (type ? type.index + 1 : 0) * (rules.caps.length + 1) + (blockedBy ? blockedBy.index + 1 : 0)
  );
}

/** The sum of `amountOf` over a room's enemies, which never passes `most`. */
export function total(most: number, amountOf: (type: TypeRule) => number): Measure {
  return { size: most + 1, effectOf: ({ type }) => (type ? amountOf(type) : 0), apply: add };
}

/** 1 if any turn passes the test, and otherwise 0. */
export function ever(test: (outcome: Outcome) => boolean): Measure {
  return { size: 2, effectOf: (outcome) => (test(outcome) ? 1 : 0), apply: Math.max };
}

/** Whether a type has this name, or is in a group of this name. */
export function answersTo(type: TypeRule, name: string): boolean {
  return type.name === name || type.entry.groups.includes(name);
}
