import { type Outcomes, weighted } from "@oddsmith/chance";
import type { TypeRule } from "./rules.js";

/** The outcomes that pass a test, with their weights. */
export function keepOnly<T>(outcomes: Outcomes<T>, test: (value: T) => boolean): Outcomes<T> {
  const { values, weights } = outcomes;
  return weighted(values.map((value, index) => [value, test(value) ? (weights[index] ?? 0) : 0]));
}

/** Weighted types to draw from. */
export class Pool {
  readonly cheapest: number;
  readonly #all: Outcomes<TypeRule>;
  /** The distinct prices, dearest first. Each one bounds a different set of types. */
  readonly #prices: readonly number[];
  readonly #byPrice = new Map<number, Outcomes<TypeRule>>();

  constructor(entries: readonly (readonly [TypeRule, number])[]) {
    this.#all = weighted(entries);
    this.#prices = [...new Set(this.#all.values.map(({ price }) => price))].sort((a, b) => b - a);
    this.cheapest = this.#prices.at(-1) ?? Infinity;
  }

  /** The types that `left` can pay for. */
  within(left: number): Outcomes<TypeRule> {
    if (left >= (this.#prices[0] ?? 0)) return this.#all;
    const dearest = this.#prices.find((price) => price <= left) ?? 0;
    const affordable =
      this.#byPrice.get(dearest) ?? keepOnly(this.#all, ({ price }) => price <= dearest);
    this.#byPrice.set(dearest, affordable);
    return affordable;
  }
}
