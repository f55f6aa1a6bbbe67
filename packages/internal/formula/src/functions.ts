import type { Evaluate } from "./term.js";
import { round, snap } from "./tolerance.js";

interface FormulaFunction {
  /** How many values it takes. Without this, two or more. */
  readonly takes?: number;
  /** `parts` holds as many as it takes. */
  build<Scope>(...parts: Evaluate<Scope>[]): Evaluate<Scope>;
}

function lesser<Scope>(one: Evaluate<Scope>, other: Evaluate<Scope>): Evaluate<Scope> {
  return (scope, roller) => Math.min(one(scope, roller), other(scope, roller));
}

function greater<Scope>(one: Evaluate<Scope>, other: Evaluate<Scope>): Evaluate<Scope> {
  return (scope, roller) => Math.max(one(scope, roller), other(scope, roller));
}

function ofOne(change: (value: number) => number): FormulaFunction {
  return { takes: 1, build: (value) => (scope, roller) => change(value(scope, roller)) };
}

/** A chance that grows, as under a pity rule, may pass 1. It is then certain. */
function flip<Scope>(chance: Evaluate<Scope>): Evaluate<Scope> {
  return (scope, roller) => Number(roller.flip(Math.min(Math.max(chance(scope, roller), 0), 1)));
}

export const FUNCTIONS: ReadonlyMap<string, FormulaFunction> = new Map<string, FormulaFunction>([
  ["min", { build: (...parts) => parts.reduce(lesser) }],
  ["max", { build: (...parts) => parts.reduce(greater) }],
  ["floor", ofOne((value) => Math.floor(snap(value)))],
  ["ceil", ofOne((value) => Math.ceil(snap(value)))],
  ["round", ofOne(round)],
  ["abs", ofOne(Math.abs)],
  ["clamp", { takes: 3, build: (value, low, high) => lesser(greater(value, low), high) }],
  ["chance", { takes: 1, build: flip }],
]);
