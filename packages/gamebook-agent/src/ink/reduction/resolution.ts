import { ChoicePoint } from "inkjs/engine/ChoicePoint";
import { Divert } from "inkjs/engine/Divert";
import { Command, type Instruction } from "../code/code.js";
import { literalOf, operatorOf } from "./operands.js";
import type { Relevance } from "./relevance.js";

/**
 * How finely a story tells the values of a count apart: up to `cap`, and from there by their
 * remainder under `period`. A count only ever grows or starts again, so two values that are
 * alike in this way stay alike. The same holds for a variable that only rises.
 */
export interface Resolution {
  readonly cap: number;
  readonly period: number;
}

export const NONE: Resolution = { cap: 0, period: 1 };
export const SEEN_OR_NOT: Resolution = { cap: 1, period: 1 };
export const WHOLE: Resolution = { cap: Infinity, period: 1 };

const LONGEST_PERIOD = 1_000_000;
const LOGIC = ["!", "&&", "||"];
const BOUNDS = ["==", "!=", "<", ">", "<=", ">=", "MIN"];

/** The resolution that comparisons with numbers up to this one need. */
export function above(highest: number): Resolution {
  return { cap: Math.max(Math.floor(highest) + 1, 0), period: 1 };
}

/** The least value that is alike to this one. */
export function coarsened(count: number, { cap, period }: Resolution): number {
  return count < cap ? count : cap + ((count - cap) % period);
}

export function finest(a: Resolution, b: Resolution): Resolution {
  const period = (a.period * b.period) / commonDivisor(a.period, b.period);
  return period > LONGEST_PERIOD ? WHOLE : { cap: Math.max(a.cap, b.cap), period };
}

/** What the uses of one reading of a count need of it. */
export function resolutionOf(count: Instruction, relevance: Relevance): Resolution {
  const needs = relevance.operands.usesOf(count).map((use) => needOf(use, count, relevance));
  return needs.length > 0 ? needs.reduce(finest) : WHOLE;
}

function needOf(use: Instruction, count: Instruction, { operands, seeds }: Relevance): Resolution {
  const { object, command } = use;
  const operator = operatorOf(use) ?? "";
  const isTest =
    object instanceof ChoicePoint || (object instanceof Divert && object.isConditional);
  if (isTest || LOGIC.includes(operator)) return SEEN_OR_NOT;
  // An unseeded shuffle goes by what it has dealt.
  if (command === Command.SequenceShuffleIndex) return seeds ? WHOLE : NONE;
  const [left, right] = operands.of(use);
  const literal = literalOf(left === count ? right : left);
  if (literal === undefined) return WHOLE;
  if (BOUNDS.includes(operator)) return above(literal);
  const isCycle = operator === "%" && left === count && Number.isInteger(literal) && literal > 0;
  return isCycle ? { cap: 0, period: literal } : WHOLE;
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}
