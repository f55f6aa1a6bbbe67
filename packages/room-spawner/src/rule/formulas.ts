import {
  compileCondition,
  compileFormula,
  type Formula,
  type Names,
  parseFormula,
} from "@oddsmith/formula";
import { fail, isOddsmithError, type Path, type Problem } from "@oddsmith/validation";
import { AMOUNT_LIMIT, VALUE_LIMIT, WEIGHT_LIMIT } from "../limits.js";
import type { Amount } from "../table/definition.js";
import type { SpawnTable } from "../table/types.js";
import { evenly, refuseAbove, rollsOf, waysOf } from "./counts.js";
import type { Counts, Scope, Varying } from "./rules.js";
import { firstScope, namesOf } from "./scope.js";

/** People write "4-7" for a range. As a formula it would quietly give nothing. */
function refuseDashedRange(text: string, path: Path): void {
  const node = parseFormula(text);
  if (node.type !== "BinaryExpression" || node.operator !== "-") return;
  const { left, right } = node;
  if (left.type !== "Literal" || right.type !== "Literal") return;
  fail("invalid_formula", path, `For a range, write { min: ${left.value}, max: ${right.value} }.`);
}

function fixed<Value>(value: Value): Varying<Value> {
  return { reads: [], evaluate: () => value };
}

/** What reads no name is the same in every room, and is worked out now. */
export function varying<Value>(
  reads: readonly string[],
  evaluate: (scope: Scope) => Value,
): Varying<Value> {
  return reads.length > 0 ? { reads, evaluate } : fixed(evaluate(firstScope({})));
}

export const ONCE: Varying<Counts> = /* @__PURE__ */ fixed(evenly({ min: 1, max: 1 }));

/** Compiles a table's formulas, and keeps their problems so that all are reported at once. */
export class Formulas {
  readonly problems: Problem[] = [];
  readonly reads: Set<string> = new Set();
  readonly names: Names<Scope>;
  private readonly usual: Scope;
  /** The ways in which the amounts so far can turn out. Each of them is listed. */
  private ways = 0;

  constructor(table: SpawnTable) {
    this.names = namesOf(table);
    this.usual = firstScope(table.vars ?? {});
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
    if (typeof source === "number") return fixed(evenly({ min: source, max: source }));
    if (this.ways > VALUE_LIMIT) return ONCE;
    const compiled = this.attempt(() => {
      if (typeof source === "object") {
        this.countWays(source.max - source.min + 1, path);
        return fixed(evenly(source));
      }
      const formula = compileFormula(source, this.names, path);
      refuseDashedRange(source, path);
      this.countWays(waysOf(formula, this.usual), path);
      return varying(formula.reads, (scope) => rollsOf(formula, scope, path, limit));
    });
    return compiled ?? ONCE;
  }

  private countWays(ways: number, path: Path): void {
    this.ways += ways;
    if (this.ways <= VALUE_LIMIT) return;
    fail(
      "limit_exceeded",
      path,
      "The table's ranges and dice have over 1,000,000 outcomes in all.",
    );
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
