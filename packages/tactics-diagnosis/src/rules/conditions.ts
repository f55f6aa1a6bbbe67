import { type Strategy, type StrategyFields, sliderBand } from "@oddsmith/tactic";
import { own } from "@oddsmith/validation";
import type { Need } from "../ratings/scout.js";
import type { Conditions } from "./rule.js";

/** Each field that a rule asks about, with the values that will do. */
export type CompiledConditions = readonly {
  readonly field: string;
  readonly values: readonly string[];
}[];

export function compileConditions(when: Conditions = {}): CompiledConditions {
  const asked = Object.entries(when).filter(([, wanted]) => wanted !== undefined);
  return asked.map(([field, wanted]) => ({ field, values: [wanted].flat() }));
}

/** A field's value. It may be one of a game's own, which `Strategy` does not list. */
export function fieldValue(strategy: Strategy, field: string): string | number {
  return strategy[field as keyof Strategy];
}

export function conditionsHold(conditions: CompiledConditions, strategy: Strategy): boolean {
  for (const { field, values } of conditions) {
    const value = fieldValue(strategy, field);
    if (!values.includes(typeof value === "number" ? sliderBand(value) : value)) return false;
  }
  return true;
}

export const SLIDER_BANDS: readonly string[] = ["low", "mid", "high"];

/** The fields asked about that a game lacks, or has with none of the values that would do. */
export function lackingFields(conditions: CompiledConditions, fields: StrategyFields): Need[] {
  const canHold = ({ field, values }: CompiledConditions[number]): boolean => {
    const declared = own(fields, field);
    if (!declared) return false;
    const possible = declared.kind === "choice" ? declared.values : SLIDER_BANDS;
    return values.some((value) => possible.includes(value));
  };
  return conditions.filter((each) => !canHold(each)).map(({ field }) => `strategy.${field}`);
}
