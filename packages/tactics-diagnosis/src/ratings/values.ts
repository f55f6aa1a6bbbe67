import type { AttributeValues, Player } from "@oddsmith/tactic";

/** A player's or a league's value for an attribute, if it is known. */
export function valueIn(attributes: Player["attributes"], name: string): number | undefined {
  const value = (attributes as AttributeValues | undefined)?.[name];
  return typeof value === "number" ? value : undefined;
}

/** The mean of no values is `NaN`, which is neither poor nor good. */
export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
