import { type Outcomes, weighted } from "@oddsmith/chance";
import { fail } from "@oddsmith/validation";
import { keepOnly } from "./outcomes.js";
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

function copiesOf({ weight, path }: EntryRule, scope: Scope): number {
  const copies = Math.max(weight.evaluate(scope), 0);
  if (Number.isInteger(copies)) return copies;
  const message = `A bag holds whole copies. Expected a whole number, found ${copies}.`;
  return fail("wrong_type", [...path, "weight"], message);
}

/** The entries that a turn picks among, and those that it may not. */
export interface Choice {
  readonly menu: Menu;
  readonly offers: Outcomes<Offer>;
  readonly leftOut: readonly LeftOut[];
  /** Whether the pool's bag is filled up again for this draw. */
  readonly refills?: boolean;
}

/** What a pool offers in one room, once its formulas have had their say. */
export class Menu {
  readonly pool: PoolRule;
  /** The choice in which nothing but formulas leaves an entry out. */
  readonly whole: Choice;
  /** For a bag: by entry, the copies that it holds when it is full. */
  readonly copies: readonly number[];
  private readonly dearest: number = 0;
  /** By the dearest price among them. A budget comes to the same few choices again and again. */
  private affordable: Map<number, Choice> | undefined;

  constructor(pool: PoolRule, scope: Scope) {
    const open: [Offer, number][] = [];
    const leftOut: LeftOut[] = [];
    for (const entry of pool.entries) {
      if (!entry.conditions.every((condition) => condition.evaluate(scope))) {
        leftOut.push({ entry, reason: "when" });
        continue;
      }
      const weight = pool.isEven ? 1 : entry.weight.evaluate(scope);
      if (weight <= 0) {
        leftOut.push({ entry, reason: "weight" });
        continue;
      }
      const offer = entry.offer.evaluate(scope);
      open.push([offer, weight]);
      this.dearest = Math.max(this.dearest, offer.price);
    }
    this.pool = pool;
    this.whole = { menu: this, offers: weighted(open), leftOut };
    this.copies = pool.isBag ? pool.entries.map((entry) => copiesOf(entry, scope)) : [];
  }

  /** The choice among the offers that `left` can pay for. */
  within(left: number): Choice {
    if (left >= this.dearest) return this.whole;
    const { offers, leftOut } = this.whole;
    let bound = 0;
    for (const { price } of offers.values) if (price <= left) bound = Math.max(bound, price);
    this.affordable ??= new Map();
    const choice = this.affordable.get(bound) ?? {
      menu: this,
      offers: keepOnly(offers, ({ price }) => price <= bound),
      leftOut,
    };
    this.affordable.set(bound, choice);
    return choice;
  }
}
