// Vars have no stated range, so a check tries the values at which a formula's result may turn.
import type { Comparisons } from "@oddsmith/formula";
import { own } from "@oddsmith/validation";
import { answersTo, type Rules, type Scope } from "../rule/rules.js";
import type { Vars } from "../table/definition.js";

type Value = Vars[string];

/** The names that decide a test, and what its formulas compare. */
export interface Clues extends Comparisons<Scope> {
  readonly names: readonly string[];
}

const TRIAL_LIMIT = 50_000;
const LONGEST_COUNT = 1000;

/** A gap is searched for a change of sign between each two of these: 0 and the powers of 4. */
const POWERS = /* @__PURE__ */ Array.from({ length: 23 }, (_, power) => 4 ** power);
const FAR = 1e6;
const HALVINGS = 60;

function ascending(numbers: readonly number[]): number[] {
  return [...new Set(numbers)].sort((a, b) => a - b);
}

/** The values at which a function changes its sign, found by bisection. */
function rootsOf(gap: (value: number) => number): number[] {
  const grid = ascending([0, ...POWERS, ...POWERS.map((power) => -power)]);
  const signs = grid.map((value) => Math.sign(gap(value)));
  return grid.slice(1).flatMap((end, index) => {
    if (Object.is(signs[index], signs[index + 1])) return [];
    let low = grid[index] as number;
    let high = end;
    for (let halving = 0; halving < HALVINGS; halving++) {
      const middle = (low + high) / 2;
      if (Math.sign(gap(middle)) === signs[index]) low = middle;
      else high = middle;
    }
    return [high, Math.round(high)];
  });
}

/** Each of the numbers, its neighbors, and a number between it and the next. */
function numbersNear(turns: readonly number[]): number[] {
  const sorted = ascending([0, FAR, -FAR, ...turns]);
  return sorted.flatMap((number, index) => {
    const between = (number + (sorted[index + 1] ?? number)) / 2;
    return [number, number - 1, number + 1, between];
  });
}

function withValue(rules: Rules, scope: Scope, name: string, value: Value): Scope {
  if (name === "room") return { ...scope, room: value as number };
  if (!name.startsWith("since.")) return { ...scope, vars: { ...scope.vars, [name]: value } };
  const types = rules.watched.filter((type) => answersTo(type, name.slice("since.".length)));
  const since = Object.fromEntries(types.map((type) => [type.name, value as number]));
  return { ...scope, since: { ...scope.since, ...since } };
}

/** The values to try for one name, while the others stay as they are in `scope`. */
function valuesOf(rules: Rules, scope: Scope, name: string, clues: Clues): Value[] {
  const usual = own(scope.vars, name);
  if (typeof usual === "boolean") return [usual, !usual];
  const texts = clues.literals.filter((literal) => typeof literal === "string");
  // The last is longer than any that is written, so it stands for all the others.
  if (typeof usual === "string") return [usual, ...texts, `${texts.join()}?`];

  const written = clues.literals.filter((literal) => typeof literal === "number");
  const roots = clues.gaps.flatMap((gap) =>
    rootsOf((value) => gap(withValue(rules, scope, name, value))),
  );
  const counted = Math.min((TRIAL_LIMIT / 10) ** (1 / clues.names.length), LONGEST_COUNT);
  const small = Array.from({ length: counted }, (_, number) => number);
  const numbers = [...new Set([...numbersNear([...written, ...roots]), ...small])];
  if (usual !== undefined) return [usual, ...numbers];
  const least = name === "room" ? 1 : 0;
  return numbers.filter((number) => Number.isInteger(number) && number >= least);
}

/** Whether a search finds values that pass a test. With too many to try, it says that they may. */
export function mayHold(
  rules: Rules,
  start: Scope,
  clues: Clues,
  test: (scope: Scope) => boolean,
): boolean {
  let trials = 0;
  const search = (scope: Scope, depth: number): boolean => {
    const name = clues.names[depth];
    if (name === undefined) return ++trials > TRIAL_LIMIT || test(scope);
    return valuesOf(rules, scope, name, clues).some((value) =>
      search(withValue(rules, scope, name, value), depth + 1),
    );
  };
  return test(start) || search(start, 0);
}
