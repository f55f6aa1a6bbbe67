import { describeValue, fail, failWrongType, isRecord } from "@oddsmith/validation";

/** Values with positive weights, prepared once for both sampling and enumeration. */
export interface Outcomes<T> {
  readonly values: readonly T[];
  readonly weights: readonly number[];
  /** Running totals of the weights. */
  readonly cumulative: readonly number[];
  readonly total: number;
}

/** Prepares outcomes from `[value, weight]` pairs, leaving out those that weigh nothing. */
export function weighted<T>(entries: Iterable<readonly [T, number]>): Outcomes<T> {
  const values: T[] = [];
  const weights: number[] = [];
  const cumulative: number[] = [];
  let total = 0;
  for (const [value, weight] of entries) {
    if (weight <= 0) continue;
    total += weight;
    values.push(value);
    weights.push(weight);
    cumulative.push(total);
  }
  return { values, weights, cumulative, total };
}

/** What `pick` was given, as outcomes of which there is at least one. */
export function outcomesOf(given: unknown): Outcomes<unknown> {
  if (!isRecord(given)) return failWrongType(["weights"], "an object of weights", given);
  const outcomes = isPrepared(given) ? given : weighted(Object.entries(given).map(checkedWeight));
  if (outcomes.total > 0 && outcomes.total < Infinity) return outcomes;
  return fail("invalid_weights", ["weights"], "Expected at least one weight above 0.");
}

function isPrepared(given: object): given is Outcomes<unknown> {
  return Array.isArray((given as Partial<Outcomes<unknown>>).cumulative);
}

function checkedWeight([name, weight]: [string, unknown]): [string, number] {
  if (typeof weight === "number" && weight >= 0 && weight < Infinity) return [name, weight];
  const message = `Expected a weight of 0 or more, found ${describeValue(weight)}.`;
  return fail("invalid_weights", ["weights", name], message);
}
