import { type Strategy, sliderBand } from "@oddsmith/tactic";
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

/** A field's value. It may be one of a team's own, which `Strategy` does not list. */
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
