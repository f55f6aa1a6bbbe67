import { ATTRIBUTES, type Attribute, type Cell, notAmong } from "@oddsmith/tactic";
import { failIfAny } from "@oddsmith/validation";
import type { Rating } from "../engine/insight.js";
import type { Need } from "../engine/rule.js";
import type { TeamSlot } from "../engine/team.js";
import { mean } from "./mean.js";
import type { Reference } from "./reference.js";

/**
 * Rates players for a rule. What it reads becomes evidence, and if a player or an attribute is
 * missing, the rule is skipped whatever it returns.
 */
export interface Scout {
  /** The mean distance from the reference, in margins: -1 or less is poor, 1 or more is good. */
  rate(slots: readonly TeamSlot[], ...attributes: Attribute[]): number;
  /** Whether the players are poor, on average. No players are neither poor nor good. */
  isPoor(slots: readonly TeamSlot[], ...attributes: Attribute[]): boolean;
  /** Whether the players are good, on average. */
  isGood(slots: readonly TeamSlot[], ...attributes: Attribute[]): boolean;
  /** The slot whose player has the most of these attributes, as a list of one or none. */
  best(slots: readonly TeamSlot[], ...attributes: Attribute[]): TeamSlot[];
  /** The cells of the player's listed positions. */
  positionsOf(slot: TeamSlot): readonly Cell[];
}

/** One rule's scout, which notes what was read and what was missing. */
export class Notebook implements Scout {
  readonly missing: Need[] = [];
  readonly #read: { slots: readonly TeamSlot[]; attributes: readonly Attribute[] }[] = [];
  readonly #reference: Reference;
  readonly #margin: number;

  constructor(reference: Reference, margin: number) {
    this.#reference = reference;
    this.#margin = margin;
  }

  rate(slots: readonly TeamSlot[], ...attributes: Attribute[]): number {
    this.#read.push({ slots, attributes });
    let distance = 0;
    for (const slot of slots) {
      for (const name of attributes)
        distance += this.#value(slot, name) - this.#reference(slot, name);
    }
    return distance / (slots.length * attributes.length) / this.#margin;
  }

  isPoor(slots: readonly TeamSlot[], ...attributes: Attribute[]): boolean {
    return this.rate(slots, ...attributes) <= -1;
  }

  isGood(slots: readonly TeamSlot[], ...attributes: Attribute[]): boolean {
    return this.rate(slots, ...attributes) >= 1;
  }

  best(slots: readonly TeamSlot[], ...attributes: Attribute[]): TeamSlot[] {
    this.#read.push({ slots, attributes });
    const scores = slots.map((slot) => mean(attributes.map((name) => this.#value(slot, name))));
    const index = scores.indexOf(Math.max(...scores));
    return index < 0 ? [] : slots.slice(index, index + 1);
  }

  positionsOf(slot: TeamSlot): readonly Cell[] {
    if (slot.positions.length === 0) this.#lack(slot, "positions");
    return slot.positions;
  }

  /** Every attribute that was read of a slot's player. */
  ratingsOf(slot: TeamSlot): Rating[] {
    const ratings: Rating[] = [];
    for (const { slots, attributes } of this.#read) {
      for (const attribute of slots.includes(slot) ? attributes : []) {
        if (ratings.some((rating) => rating.attribute === attribute)) continue;
        const value = this.#value(slot, attribute);
        ratings.push({ attribute, value, reference: this.#reference(slot, attribute) });
      }
    }
    return ratings;
  }

  #value(slot: TeamSlot, attribute: Attribute): number {
    const value = slot.player?.attributes?.[attribute];
    if (value != null) return value;
    failIfAny(notAmong(attribute, ATTRIBUTES, ["attribute"]));
    this.#lack(slot, attribute);
    return Number.NaN;
  }

  #lack(slot: TeamSlot, need: Need): void {
    const missing = slot.player ? need : "players";
    if (!this.missing.includes(missing)) this.missing.push(missing);
  }
}
