import { bandOrChoice, type Strategy, type Terms, valuesOf } from "@oddsmith/tactic";
import { own } from "@oddsmith/validation";
import type { Need } from "../ratings/scout.js";
import type { Conditions } from "./rule.js";

/** Each field that a rule asks about, with the values that satisfy it. */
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
  return conditions.every(({ field, values }) =>
    values.includes(bandOrChoice(fieldValue(strategy, field))),
  );
}

/** The fields asked about that a game lacks, or cannot set to any value that is asked for. */
export function lackingFields(conditions: CompiledConditions, terms: Terms): Need[] {
  const possibleValues = (field: string): readonly string[] => {
    const meaning = terms.meanings.get(field);
    if (meaning) return [...meaning.values.values()].map(bandOrChoice);
    const declared = own(terms.fields, field);
    return declared ? valuesOf(declared) : [];
  };
  return conditions
    .filter(({ field, values }) => !possibleValues(field).some((value) => values.includes(value)))
    .map(({ field }) => `strategy.${field}`);
}
