import { oddsOf, Unlistable, weighted } from "@oddsmith/chance";
import { compileCondition, compileFormula, type Formula, type Names } from "@oddsmith/formula";
import {
  describeValue,
  fail,
  isOddsmithError,
  type Path,
  type Problem,
} from "@oddsmith/validation";
import { AMOUNT_LIMIT, WEIGHT_LIMIT } from "../limits.js";
import type { Amount, Range } from "../table/definition.js";
import type { Counts, Scope, Varying } from "./rules.js";
import { firstScope } from "./scope.js";

/** People write "4-7" for a range. As a formula it would quietly give nothing. */
const DASHED_RANGE = /^\s*(\d+)\s*-\s*(\d+)\s*$/;

export function fixed<Value>(value: Value): Varying<Value> {
  return { reads: [], evaluate: () => value };
}

/** What reads no name is the same in every room, and is worked out now. */
export function varying<Value>(
  reads: readonly string[],
  evaluate: (scope: Scope) => Value,
): Varying<Value> {
  return reads.length > 0 ? { reads, evaluate } : fixed(evaluate(firstScope({})));
}

function countsOf(entries: readonly (readonly [number, number])[]): Counts {
  const { values, weights, cumulative, total } = weighted(entries);
  return {
    values,
    weights,
    cumulative,
    total,
    least: values[0] ?? 0,
    most: values[values.length - 1] ?? 0,
  };
}

function evenly({ min, max }: Range): Counts {
  return countsOf(Array.from({ length: max - min + 1 }, (_, step) => [min + step, 1]));
}

export function isAlwaysOne({ least, most }: Counts): boolean {
  return least === 1 && most === 1;
}

export const ONCE: Varying<Counts> = /* @__PURE__ */ fixed(evenly({ min: 1, max: 1 }));

function refuseAbove(limit: number, value: number, formula: Formula<Scope>, path: Path): void {
  if (value <= limit) return;
  const found = `The formula ${describeValue(formula.text)} gave ${value}`;
  fail("limit_exceeded", path, `${found}. Expected at most ${limit.toLocaleString("en")}.`);
}

/** All that a formula can roll. An entry's least spawn must be known before it is drawn. */
function rollsOf(formula: Formula<Scope>, scope: Scope, path: Path, limit: number): Counts {
  try {
    const { values, weights } = oddsOf((chance) => {
      const value = Math.max(Math.floor(formula.evaluate(scope, chance)), 0);
      refuseAbove(limit, value, formula, path);
      return value;
    });
    const pairs = values.map((value, index) => [value, weights[index] ?? 0] as const);
    return countsOf(pairs.sort(([a], [b]) => a - b));
  } catch (error) {
    if (!(error instanceof Unlistable)) throw error;
    return fail("limit_exceeded", path, "Its dice can fall in more than 1,000,000 ways.");
  }
}

/** Compiles a table's formulas, and keeps their problems so that all are reported at once. */
export class Formulas {
  readonly problems: Problem[] = [];
  readonly reads: Set<string> = new Set();
  private readonly names: Names<Scope>;

  constructor(names: Names<Scope>) {
    this.names = names;
  }

  condition(source: string | boolean | undefined, path: Path): Formula<Scope, boolean> | undefined {
    if (source === undefined) return undefined;
    return this.attempt(() => compileCondition(source, this.names, path));
  }

  weight(source: number | string, path: Path): Varying<number> {
    if (typeof source === "number") return fixed(source);
    const compiled = this.attempt(() => {
      const formula = compileFormula(source, this.names, path, { mayRoll: false });
      return varying(formula.reads, (scope) => {
        const weight = formula.evaluate(scope);
        refuseAbove(WEIGHT_LIMIT, weight, formula, path);
        return weight;
      });
    });
    return compiled ?? fixed(1);
  }

  amount(source: Amount, path: Path, limit: number = AMOUNT_LIMIT): Varying<Counts> {
    if (typeof source === "number") return fixed(countsOf([[source, 1]]));
    if (typeof source === "object") return fixed(evenly(source));
    const compiled = this.attempt(() => {
      const [, min, max] = DASHED_RANGE.exec(source) ?? [];
      if (min) fail("invalid_formula", path, `For a range, write { min: ${min}, max: ${max} }.`);
      const formula = compileFormula(source, this.names, path);
      return varying(formula.reads, (scope) => rollsOf(formula, scope, path, limit));
    });
    return compiled ?? ONCE;
  }

  private attempt<Compiled extends Varying<unknown>>(
    compile: () => Compiled,
  ): Compiled | undefined {
    try {
      const compiled = compile();
      for (const name of compiled.reads) this.reads.add(name);
      return compiled;
    } catch (error) {
      if (!isOddsmithError(error)) throw error;
      this.problems.push(...error.problems);
      return undefined;
    }
  }
}
