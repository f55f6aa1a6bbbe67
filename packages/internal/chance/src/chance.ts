import { checkedDraw, type Rng } from "./rng.js";

/** Values with positive weights, prepared once for both sampling and enumeration. */
export interface Outcomes<T> {
  readonly values: readonly T[];
  readonly weights: readonly number[];
  /** Running totals of the weights. */
  readonly cumulative: readonly number[];
  readonly total: number;
}

/** What a rule asks for each random outcome. Playing samples one; predicting tries them all. */
export interface Chance {
  pick<T>(outcomes: Outcomes<T>): T;
}

/** One way that a rule can turn out. */
export interface Branch<T> {
  readonly result: T;
  readonly chance: number;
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

function valueAt<T>({ values }: Outcomes<T>, index: number): T {
  if (index >= values.length) throw new RangeError("A rule picked from no outcomes.");
  return values[index] as T;
}

class Sampler implements Chance {
  readonly #rng: Rng;

  constructor(rng: Rng) {
    this.#rng = rng;
  }

  pick<T>(outcomes: Outcomes<T>): T {
    const { cumulative, total } = outcomes;
    const mark = checkedDraw(this.#rng) * total;
    let low = 0;
    let high = cumulative.length - 1;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (mark < (cumulative[middle] as number)) high = middle;
      else low = middle + 1;
    }
    return valueAt(outcomes, low);
  }
}

/** A chance that plays: each pick takes exactly one draw, even from a single outcome. */
export function sampling(rng: Rng): Chance {
  return new Sampler(rng);
}

/** Replays a pure rule down every combination of its picks. Equal results are not merged. */
export function enumerate<T>(rule: (chance: Chance) => T): Branch<T>[] {
  const branches: Branch<T>[] = [];
  // The picks of the current replay, advanced like an odometer.
  const trail: { index: number; readonly last: number }[] = [];
  let depth = 0;
  let chance = 1;
  const replay: Chance = {
    pick(outcomes) {
      const fork = trail[depth] ?? { index: 0, last: outcomes.values.length - 1 };
      trail[depth++] = fork;
      chance *= (outcomes.weights[fork.index] as number) / outcomes.total;
      return valueAt(outcomes, fork.index);
    },
  };
  for (;;) {
    depth = 0;
    chance = 1;
    const result = rule(replay);
    branches.push({ result, chance });

    let fork = trail.pop();
    while (fork && fork.index === fork.last) fork = trail.pop();
    if (!fork) return branches;
    fork.index += 1;
    trail.push(fork);
  }
}
