import { type Outcomes, weighted } from "@oddsmith/chance";
import { fail } from "@oddsmith/validation";
import type { CapRule, EntryRule, Offer, PoolRule, Scope } from "./rules.js";

/**
 * Why an entry is left out of a draw: its `when` fails, its weight is 0 or less, it was drawn too
 * lately, the bag has dealt all its copies, its least spawn would pass a cap or what is left to
 * spend, or the pools that it names have no entry left.
 */
export type LeftOutReason = "when" | "weight" | "no_repeat" | "dealt" | "cap" | "cost" | "empty";

export interface LeftOut {
  readonly entry: EntryRule;
  readonly reason: LeftOutReason;
  readonly cap?: CapRule;
}

/** The outcomes that pass a test, with their weights. */
export function keepOnly<T>(outcomes: Outcomes<T>, test: (value: T) => boolean): Outcomes<T> {
  const { values, weights } = outcomes;
  return weighted(values.map((value, index) => [value, test(value) ? (weights[index] ?? 0) : 0]));
}

function copiesOf({ weight, path }: EntryRule, scope: Scope): number {
  const copies = Math.max(weight.evaluate(scope), 0);
  if (Number.isInteger(copies)) return copies;
  const message = `A bag holds whole copies. Expected a whole number, found ${copies}.`;
  return fail("wrong_type", [...path, "weight"], message);
}

/** What a pool offers in one room, once its formulas have had their say. */
export class Menu {
  readonly pool: PoolRule;
  readonly offers: Outcomes<Offer>;
  /** The entries that formulas leave out. */
  readonly closed: LeftOut[] = [];
  /** For a bag: by entry, the copies that it holds when it is full. */
  readonly copies: readonly number[];
  private readonly dearest: number = 0;
  /** By the dearest price among them. A budget comes to the same few sets again and again. */
  private affordable: Map<number, Outcomes<Offer>> | undefined;

  constructor(pool: PoolRule, scope: Scope) {
    const open: [Offer, number][] = [];
    for (const entry of pool.entries) {
      if (!entry.conditions.every((condition) => condition.evaluate(scope))) {
        this.closed.push({ entry, reason: "when" });
        continue;
      }
      const weight = pool.isEven ? 1 : entry.weight.evaluate(scope);
      if (weight <= 0) {
        this.closed.push({ entry, reason: "weight" });
        continue;
      }
      const offer = entry.offer.evaluate(scope);
      open.push([offer, weight]);
      this.dearest = Math.max(this.dearest, offer.price);
    }
    this.pool = pool;
    this.offers = weighted(open);
    this.copies = pool.isBag ? pool.entries.map((entry) => copiesOf(entry, scope)) : [];
  }

  /** The offers that `left` can pay for. */
  within(left: number): Outcomes<Offer> {
    if (left >= this.dearest) return this.offers;
    let bound = 0;
    for (const { price } of this.offers.values) if (price <= left) bound = Math.max(bound, price);
    this.affordable ??= new Map();
    const offers =
      this.affordable.get(bound) ?? keepOnly(this.offers, ({ price }) => price <= bound);
    this.affordable.set(bound, offers);
    return offers;
  }
}
