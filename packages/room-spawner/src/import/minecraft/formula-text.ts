// Writes formulas. Where it cannot tell whether brackets are needed, it adds them.
import type { Amount } from "../../table/definition.js";

/** A condition of the game, in two parts. Both must hold, and one that is missing always does. */
export interface Test {
  /** What the vars decide. */
  readonly when?: string;
  /** What luck decides, from 0 to 1. */
  readonly chance?: string;
}

export const ALWAYS: Test = {};

export function isAlways({ when, chance }: Test): boolean {
  return when === undefined && chance === undefined;
}

/** An amount as a part of a larger formula. */
export function term(amount: Amount): string {
  if (typeof amount === "object") return `between(${amount.min}, ${amount.max})`;
  const text = String(amount);
  return /^[\w.]+(\([^()]*\))?$/.test(text) ? text : `(${text})`;
}

function joined(
  parts: readonly (string | undefined)[],
  operator: string,
  wrap: (part: string) => string,
) {
  const present = parts.filter((part) => part !== undefined);
  return present.length > 1 ? present.map(wrap).join(` ${operator} `) : present[0];
}

function clause(condition: string): string {
  return / or | \? /.test(condition) ? `(${condition})` : condition;
}

export function allOf(tests: readonly Test[]): Test {
  return {
    when: joined(
      tests.map(({ when }) => when),
      "and",
      clause,
    ),
    chance: joined(
      tests.map(({ chance }) => chance),
      "*",
      term,
    ),
  };
}

export function not({ when, chance }: Test): Test {
  if (chance === undefined) return { when: when === undefined ? "false" : `not ${term(when)}` };
  const fails = `1 - clamp(${chance}, 0, 1)`;
  return { chance: when === undefined ? fails : `${clause(when)} ? ${fails} : 1` };
}

export function anyOf(tests: readonly Test[]): Test {
  if (tests.some(isAlways)) return ALWAYS;
  if (tests.some(({ chance }) => chance !== undefined)) return not(allOf(tests.map(not)));
  return {
    when:
      joined(
        tests.map(({ when }) => when),
        "or",
        clause,
      ) ?? "false",
  };
}

/** An amount that is one thing where a test holds, and another where it fails. */
export function choose(test: Test, then: Amount, otherwise: Amount): Amount {
  const { when, chance } = test;
  const holds = joined([when, chance && `chance(${chance})`], "and", clause);
  return holds === undefined ? then : `${clause(holds)} ? ${term(then)} : ${term(otherwise)}`;
}
