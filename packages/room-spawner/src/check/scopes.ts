// Vars have no stated range, so a check tries the values at which a formula is likely to turn.
import { own } from "@oddsmith/validation";
import { answersTo, type Rules, type Scope } from "../rule/rules.js";
import type { Vars } from "../table/definition.js";

type Value = Vars[string];

const TRIAL_LIMIT = 50_000;
const LONGEST_COUNT = 1000;
const FAR = 1e6;

function numbersNear(texts: readonly string[]): number[] {
  const written = texts.flatMap((text) => text.match(/\d*\.?\d+(e\d+)?/gi) ?? []).map(Number);
  const sorted = [...new Set([0, ...written, ...written.map((number) => -number)])].sort(
    (a, b) => a - b,
  );
  const near = sorted.flatMap((number, index) => {
    const between = (number + (sorted[index + 1] ?? FAR)) / 2;
    return [number, number - 1, number + 1, between];
  });
  return [...near, FAR, -FAR];
}

function valuesOf(name: string, vars: Vars, texts: readonly string[], counted: number): Value[] {
  const usual = own(vars, name);
  if (typeof usual === "boolean") return [usual, !usual];
  if (typeof usual === "string") {
    const quoted = texts.flatMap((text) => text.match(/'[^']*'|"[^"]*"/g) ?? []);
    // No formula spells out its own whole text, so that stands for any other.
    return [usual, ...quoted.map((text) => text.slice(1, -1)), texts.join()];
  }
  const numbers = [
    ...numbersNear(texts),
    ...Array.from({ length: counted }, (_, number) => number),
  ];
  if (usual !== undefined) return [...new Set([usual, ...numbers])];
  const least = name === "room" ? 1 : 0;
  return [...new Set(numbers)].filter((number) => Number.isInteger(number) && number >= least);
}

function withValue(rules: Rules, scope: Scope, name: string, value: Value): Scope {
  if (name === "room") return { ...scope, room: value as number };
  if (!name.startsWith("since.")) return { ...scope, vars: { ...scope.vars, [name]: value } };
  const types = rules.watched.filter((type) => answersTo(type, name.slice("since.".length)));
  const since = Object.fromEntries(types.map((type) => [type.name, value as number]));
  return { ...scope, since: { ...scope.since, ...since } };
}

/**
 * Whether some values of these names may pass a test of formulas with these texts. With too many
 * combinations to try, they may.
 */
export function mayHold(
  rules: Rules,
  start: Scope,
  { names, texts }: { readonly names: readonly string[]; readonly texts: readonly string[] },
  test: (scope: Scope) => boolean,
): boolean {
  if (test(start)) return true;
  const numbers = names.filter((name) => typeof (own(start.vars, name) ?? 0) === "number");
  const counted = Math.min(Math.floor((TRIAL_LIMIT / 10) ** (1 / numbers.length)), LONGEST_COUNT);
  const axes = names.map((name) => ({ name, values: valuesOf(name, start.vars, texts, counted) }));
  let trials = 0;
  const search = (scope: Scope, depth: number): boolean => {
    const axis = axes[depth];
    if (!axis) return ++trials > TRIAL_LIMIT || test(scope);
    return axis.values.some((value) =>
      search(withValue(rules, scope, axis.name, value), depth + 1),
    );
  };
  return search(start, 0);
}
