import type { Outcomes } from "@oddsmith/chance";

/** The same values with other weights, leaving out those that then weigh nothing. */
export function reweighed<T>(
  outcomes: Outcomes<T>,
  weightOf: (value: T, weight: number) => number,
): Outcomes<T> {
  let changed: { values: T[]; weights: number[]; cumulative: number[]; total: number } | undefined;
  const { values, weights, cumulative } = outcomes;
  for (let index = 0; index < values.length; index++) {
    const value = values[index] as T;
    const weight = weightOf(value, weights[index] ?? 0);
    if (!changed && weight === weights[index]) continue;
    changed ??= {
      values: values.slice(0, index),
      weights: weights.slice(0, index),
      cumulative: cumulative.slice(0, index),
      total: index > 0 ? (cumulative[index - 1] ?? 0) : 0,
    };
    if (weight <= 0) continue;
    changed.total += weight;
    changed.values.push(value);
    changed.weights.push(weight);
    changed.cumulative.push(changed.total);
  }
  return changed ?? outcomes;
}

/** The outcomes that pass a test, with their weights. */
export function keepOnly<T>(outcomes: Outcomes<T>, test: (value: T) => boolean): Outcomes<T> {
  return reweighed(outcomes, (value, weight) => (test(value) ? weight : 0));
}
