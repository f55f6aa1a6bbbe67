// Each operator is a closure of its own, so that the engine can inline its arithmetic.
import type { Evaluate } from "./term.js";
import { difference, remainder } from "./tolerance.js";

type Operator = <Scope>(left: Evaluate<Scope>, right: Evaluate<Scope>) => Evaluate<Scope>;

export const ARITHMETIC: ReadonlyMap<string, Operator> = new Map<string, Operator>([
  ["+", (left, right) => (scope, roller) => difference(left(scope, roller), -right(scope, roller))],
  ["-", (left, right) => (scope, roller) => difference(left(scope, roller), right(scope, roller))],
  ["*", (left, right) => (scope, roller) => left(scope, roller) * right(scope, roller)],
  ["/", (left, right) => (scope, roller) => left(scope, roller) / right(scope, roller)],
  ["%", (left, right) => (scope, roller) => remainder(left(scope, roller), right(scope, roller))],
  ["**", (left, right) => (scope, roller) => left(scope, roller) ** right(scope, roller)],
]);

/** Numbers are compared by their difference, so that close ones are equal. */
function comparing(holds: (difference: number) => boolean): Operator {
  return (left, right) => (scope, roller) =>
    holds(difference(left(scope, roller), right(scope, roller))) ? 1 : 0;
}

export const ORDERINGS: ReadonlyMap<string, Operator> = new Map([
  ["<", comparing((gap) => gap < 0)],
  [">", comparing((gap) => gap > 0)],
  ["<=", comparing((gap) => gap <= 0)],
  [">=", comparing((gap) => gap >= 0)],
]);

export const EQUALITIES: ReadonlyMap<string, Operator> = new Map([
  ["==", comparing((gap) => gap === 0)],
  ["!=", comparing((gap) => gap !== 0)],
]);

/** The right side is rolled only if it is reached. */
export const LOGIC: ReadonlyMap<string, Operator> = new Map<string, Operator>([
  ["&&", (left, right) => (scope, roller) => (left(scope, roller) && right(scope, roller) ? 1 : 0)],
  ["||", (left, right) => (scope, roller) => (left(scope, roller) || right(scope, roller) ? 1 : 0)],
]);
