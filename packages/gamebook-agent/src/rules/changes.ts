import type { Change } from "./rules.js";
import { clamp, constant, type Value, type Variable } from "./values.js";

/** Sets a variable, whatever it was. */
export function assign(
  target: Variable,
  amount: Value | number,
  min = 0,
  max: number = Infinity,
): Change {
  const value = typeof amount === "number" ? constant(amount) : amount;
  return { target, amount: value, reads: [], result: (wanted) => clamp(wanted, min, max) };
}

/** Works a variable's new value out from an amount and its old one. */
export function update(
  target: Variable,
  amount: Value | number,
  result: (amount: number, before: number) => number,
): Change {
  const value = typeof amount === "number" ? constant(amount) : amount;
  return { target, amount: value, reads: [target], result };
}

/** Takes an amount from a variable, and stops at `floor`. A formula under 0 takes nothing. */
export function take(target: Variable, amount: Value | number, floor = 0): Change {
  return update(target, amount, (taken, before) =>
    Math.min(before, Math.max(before - taken, floor)),
  );
}

/** Adds an amount to a variable, and stops at `ceiling`. A formula under 0 adds nothing. */
export function give(target: Variable, amount: Value, ceiling: Value): Change {
  return {
    target,
    amount,
    reads: [target, ...ceiling.reads],
    result: (given, before, scope) => Math.min(before + Math.max(given, 0), ceiling.of(scope)),
  };
}
