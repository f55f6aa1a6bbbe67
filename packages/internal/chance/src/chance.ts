import { compileFormula, type Dice, type Formula } from "@oddsmith/formula";
import { describeValue, fail } from "@oddsmith/validation";
import type { Outcomes } from "./outcomes.js";
import type { Rng } from "./rng.js";

/** What a rule asks for each random outcome. Playing samples one; predicting tries them all. */
export interface Chance {
  /** True with this chance, from 0 to 1. */
  flip(chance: number): boolean;
  /** @internal */
  pick<T>(outcomes: Outcomes<T>): T;
  /** One of the names, in proportion to its weight. */
  pick<Name extends string>(weights: Readonly<Record<Name, number>>): Name;
  /** @internal */
  roll(dice: Dice): number;
  /** The value of a formula with no names, such as `2d6 + 1`. */
  roll(formula: string): number;
  /**
   * An outcome that play takes from raw draws, and a prediction from its `odds`. With no odds, a
   * prediction can only sample.
   * @internal
   */
  draw<T>(play: (rng: Rng) => T, odds?: () => Outcomes<T>): T;
  /**
   * Charges a prediction's budget for a step that takes far longer than most, in units of about a
   * microsecond. It throws once the budget is spent. In play it does nothing.
   * @internal
   */
  spend(work: number): void;
}

/** Where a prediction counts its work. */
export type Budget = Pick<Chance, "spend">;

export function checkedChance(chance: number): number {
  if (typeof chance === "number" && chance >= 0 && chance <= 1) return chance;
  const message = `Expected a chance from 0 to 1, found ${describeValue(chance)}.`;
  return fail("out_of_range", ["chance"], message);
}

/** What sampling and enumerating share: a formula in text comes down to its dice. */
export abstract class Roller {
  protected readonly budget: Budget | undefined;
  private formulas: Map<string, Formula<undefined>> | undefined;

  constructor(budget?: Budget) {
    this.budget = budget;
  }

  spend(work: number): void {
    this.budget?.spend(work);
  }

  abstract flip(chance: number): boolean;
  protected abstract rollDice(dice: Dice): number;

  roll(dice: Dice | string): number {
    if (typeof dice === "object" && dice?.sides > 0) return this.rollDice(dice);
    const text = dice as string;
    this.formulas ??= new Map();
    const formula = this.formulas.get(text) ?? compileFormula(text, new Map(), ["formula"]);
    this.formulas.set(text, formula);
    return formula.evaluate(undefined, this);
  }
}
