// Names and formulas as a person would write them.
import type { FormulaText } from "../format/move.js";

/** Drops the noise that binary fractions leave, as in 0.30000000000000004. */
export function tidy(value: number): number {
  return Number(value.toPrecision(12));
}

/** Each factor must be a number, a name, a call or something in brackets. */
export function product(...factors: FormulaText[]): FormulaText {
  const constant = tidy(
    factors.reduce<number>((all, each) => (typeof each === "number" ? all * each : all), 1),
  );
  const names = factors.filter((each) => typeof each === "string");
  if (constant === 0 || names.length === 0) return constant;
  return (constant === 1 ? names : [constant, ...names]).join(" * ");
}

export function sum(...terms: FormulaText[]): FormulaText {
  const kept = terms.filter((term) => term !== 0);
  if (kept.every((term) => typeof term === "number")) return tidy(kept.reduce((a, b) => a + b, 0));
  return kept.join(" + ");
}

/** 1 less a chance, which is first kept within 0 and 1. */
export function chanceAgainst(chance: FormulaText): FormulaText {
  return chance === 0 ? 1 : `(1 - clamp(${chance}, 0, 1))`;
}

/** An object without the fields that say nothing: those that are undefined or empty. */
export function withoutBlanks<T extends object>(fields: T): T {
  const isBlank = (value: unknown): boolean =>
    value === undefined || (typeof value === "object" && Object.keys(value ?? {}).length === 0);
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => !isBlank(value))) as T;
}

/** A name that a formula can hold with no quotes, such as `MagicReflection`. */
export function identifier(name: string): string {
  return name.replace(/[^\p{L}\p{N}]/gu, "").replace(/^(?=\d)/, "_");
}

/** Gives each thing a name of its own, though the database's may be blank or repeated. */
export class Names {
  private readonly byKey = new Map<string, string>();
  private readonly taken: Set<string>;

  constructor(reserved: readonly string[] = []) {
    this.taken = new Set(reserved);
  }

  /** `key` tells things apart, and stands in for a name that is blank or only a number. */
  of(key: string, wanted: string): string {
    let name = this.byKey.get(key);
    if (name !== undefined) return name;
    const base = /^[\s\d]*$/.test(wanted) ? key : wanted.trim();
    name = base;
    for (let copy = 2; this.taken.has(name); copy++) name = `${base}_${copy}`;
    this.taken.add(name);
    this.byKey.set(key, name);
    return name;
  }
}
