// Each operator is a closure of its own, so that the engine can inline its arithmetic.
import type { Evaluate } from "./term.js";

type Operator<Value = number> = <Scope>(
  left: Evaluate<Scope, Value>,
  right: Evaluate<Scope, Value>,
) => Evaluate<Scope>;

export const ARITHMETIC: ReadonlyMap<string, Operator> = new Map<string, Operator>([
  ["+", (left, right) => (scope, roller) => left(scope, roller) + right(scope, roller)],
  ["-", (left, right) => (scope, roller) => left(scope, roller) - right(scope, roller)],
  ["*", (left, right) => (scope, roller) => left(scope, roller) * right(scope, roller)],
  ["/", (left, right) => (scope, roller) => left(scope, roller) / right(scope, roller)],
  ["%", (left, right) => (scope, roller) => left(scope, roller) % right(scope, roller)],
]);

export const ORDERINGS: ReadonlyMap<string, Operator> = new Map<string, Operator>([
  ["<", (left, right) => (scope, roller) => (left(scope, roller) < right(scope, roller) ? 1 : 0)],
  [">", (left, right) => (scope, roller) => (left(scope, roller) > right(scope, roller) ? 1 : 0)],
  ["<=", (left, right) => (scope, roller) => (left(scope, roller) <= right(scope, roller) ? 1 : 0)],
  [">=", (left, right) => (scope, roller) => (left(scope, roller) >= right(scope, roller) ? 1 : 0)],
]);

export const EQUALITIES: ReadonlyMap<string, Operator<unknown>> = new Map<
  string,
  Operator<unknown>
>([
  ["==", (left, right) => (scope, roller) => Number(left(scope, roller) === right(scope, roller))],
  ["!=", (left, right) => (scope, roller) => Number(left(scope, roller) !== right(scope, roller))],
]);

/** The right side is rolled only if it is reached. */
export const LOGIC: ReadonlyMap<string, Operator> = new Map<string, Operator>([
  ["&&", (left, right) => (scope, roller) => (left(scope, roller) && right(scope, roller) ? 1 : 0)],
  ["||", (left, right) => (scope, roller) => (left(scope, roller) || right(scope, roller) ? 1 : 0)],
]);
