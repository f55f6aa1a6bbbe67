import { describeValue, fail, failWrongType, type Path } from "@oddsmith/validation";
import { Compiler } from "./compile.js";
import type { Roller } from "./dice.js";
import { errorOf, FormulaFault } from "./fault.js";
import { parse } from "./parse.js";
import type { Names } from "./term.js";
import { snap } from "./tolerance.js";

/** A formula as users write it, such as `2d6 + atk`. A plain number is one too. */
export type FormulaSource = string | number | boolean;

/** A compiled formula. It holds closures, so keep its source in any data that travels. */
export interface Formula<Scope, Value = number> {
  readonly text: string;
  /** Every name that it may read. */
  readonly reads: readonly string[];
  /** Whether it has dice, or a function that rolls. */
  readonly rolls: boolean;
  /** `roller` may be left out unless the formula rolls. */
  evaluate(scope: Scope, roller?: Roller): Value;
}

/**
 * Compiles a formula that gives a number. `path` is where it was written, for its errors now and
 * in play. With `mayRoll` false, as for a weight, dice and `chance` are refused.
 */
export function compileFormula<Scope>(
  source: FormulaSource,
  names: Names<Scope>,
  path: Path,
  { mayRoll = true }: { readonly mayRoll?: boolean } = {},
): Formula<Scope> {
  const text = textOf(source, path);
  const origin = { text, path };
  const compiler = new Compiler(names, origin);
  try {
    const root = compiler.number(parse(text));
    const { firstRoll, reads } = compiler;
    if (firstRoll !== undefined && !mayRoll) {
      throw new FormulaFault(firstRoll, "This formula may not roll.");
    }
    const evaluate = (scope: Scope, roller?: Roller): number => {
      const value = root(scope, roller as Roller);
      // Snapped, so that a caller can round it. Adding 0 turns -0 into 0, as JSON would.
      if (Number.isFinite(value)) return snap(value) + 0;
      return fail("not_finite", path, `The formula ${describeValue(text)} gave ${value}.`);
    };
    return { text, reads: [...reads], rolls: firstRoll !== undefined, evaluate };
  } catch (error) {
    throw error instanceof FormulaFault ? errorOf(error, origin) : error;
  }
}

/** Compiles a formula that holds unless it gives `false` or 0. It may not roll. */
export function compileCondition<Scope>(
  source: FormulaSource,
  names: Names<Scope>,
  path: Path,
): Formula<Scope, boolean> {
  const formula = compileFormula(source, names, path, { mayRoll: false });
  const { evaluate } = formula;
  return { ...formula, evaluate: (scope) => evaluate(scope) !== 0 };
}

function textOf(source: FormulaSource, path: Path): string {
  const isSource = typeof source === "string" || typeof source === "boolean";
  if (isSource || Number.isFinite(source)) return String(source);
  return failWrongType(path, "a number or a formula", source);
}
