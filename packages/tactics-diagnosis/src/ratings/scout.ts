import {
  type Attribute,
  type AttributeName,
  type Cell,
  checked,
  sourcesOf,
} from "@oddsmith/tactic";
import type { TeamSlot } from "../team/team.js";
import type { RatingContext } from "./context.js";
import { mean, valueIn } from "./values.js";

type Slots = readonly TeamSlot[];

/**
 * What a rule cannot be decided without. `full_side` is a `teamSize` of nine or more, `attributes`
 * is enough of whichever ones a role asks for, and `strategy.tempo` is that field.
 */
export type Need =
  | "roles"
  | "players"
  | "positions"
  | "attributes"
  | "full_side"
  | `strategy.${string}`
  | Attribute
  | (string & {});

/** One attribute of a player, beside what is usual for the position. */
export interface Rating {
  readonly attribute: AttributeName;
  readonly value: number;
  readonly reference: number;
}

/**
 * Rates players for a rule. What it reads becomes evidence, and if a player or an attribute is
 * missing, the rule is skipped whatever it returns. A built-in attribute is read from whichever of
 * the game's own stands for it.
 */
export interface Scout {
  /** The mean distance from the reference, in margins: -1 or less is poor, 1 or more is good. */
  rate(slots: Slots, ...attributes: AttributeName[]): number;
  /** Whether the players are poor, on average. No players are neither poor nor good. */
  isPoor(slots: Slots, ...attributes: AttributeName[]): boolean;
  /** Whether the players are good, on average. */
  isGood(slots: Slots, ...attributes: AttributeName[]): boolean;
  /** The slot whose player has the most of these attributes, as a list of one or none. */
  best(slots: Slots, ...attributes: AttributeName[]): TeamSlot[];
  /** The cells of the player's listed positions. */
  positionsOf(slot: TeamSlot): readonly Cell[];
  /** As `rate`, but it records no evidence, and gives NaN for missing data instead of skipping. */
  glance(slots: Slots, attribute: AttributeName): number;
  /** Skips the rule, and reports these as what it needs. */
  skip(...needs: Need[]): false;
}

/** One rule's scout, which notes what was read and what was missing. */
export class RecordingScout implements Scout {
  readonly missing: Need[] = [];
  private readonly read: { slots: Slots; attributes: readonly string[] }[] = [];
  private readonly context: RatingContext;

  constructor(context: RatingContext) {
    this.context = context;
  }

  rate(slots: Slots, ...attributes: AttributeName[]): number {
    return this.distance(slots, this.note(slots, attributes));
  }

  glance(slots: Slots, attribute: AttributeName): number {
    return this.distance(slots, this.context.terms.attributes.sources.get(attribute) ?? []);
  }

  isPoor(slots: Slots, ...attributes: AttributeName[]): boolean {
    return this.rate(slots, ...attributes) <= -1;
  }

  isGood(slots: Slots, ...attributes: AttributeName[]): boolean {
    return this.rate(slots, ...attributes) >= 1;
  }

  best(slots: Slots, ...attributes: AttributeName[]): TeamSlot[] {
    const names = this.note(slots, attributes);
    const scores = slots.map((slot) => mean(names.map((name) => ratingOf(slot, name))));
    const index = scores.indexOf(Math.max(...scores));
    return index < 0 ? [] : slots.slice(index, index + 1);
  }

  positionsOf(slot: TeamSlot): readonly Cell[] {
    if (slot.positions.length === 0) this.skip(slot.player ? "positions" : "players");
    return slot.positions;
  }

  skip(...needs: Need[]): false {
    this.missing.push(...needs.filter((need) => !this.missing.includes(need)));
    return false;
  }

  /** The attributes that were read of a slot's player: all of them, or only those among some. */
  ratingsOf(slot: TeamSlot, among?: readonly string[]): Rating[] {
    const wanted = among && this.sourcesOf(among);
    const ratings: Rating[] = [];
    for (const { slots, attributes } of this.read) {
      for (const attribute of slots.includes(slot) ? attributes : []) {
        const isListed = ratings.some((rating) => rating.attribute === attribute);
        if (isListed || wanted?.includes(attribute) === false) continue;
        const reference = this.context.reference(slot, attribute);
        ratings.push({ attribute, value: ratingOf(slot, attribute), reference });
      }
    }
    return ratings;
  }

  private sourcesOf(attributes: readonly string[]): string[] {
    return sourcesOf(attributes, this.context.terms.attributes);
  }

  /** Notes that attributes were read, and which are missing. It gives the game's names for them. */
  private note(slots: Slots, asked: readonly string[]): string[] {
    const attributes = this.sourcesOf(asked);
    this.read.push({ slots, attributes });
    for (const slot of slots) {
      for (const name of attributes) {
        if (!Number.isNaN(ratingOf(slot, name))) continue;
        const { sources } = this.context.terms.attributes;
        checked(["attribute"], (check) => check.isOneOf(name, [...sources.keys()]));
        this.skip(slot.player ? name : "players");
      }
    }
    return attributes;
  }

  private distance(slots: Slots, names: readonly string[]): number {
    const { reference, margin } = this.context;
    let sum = 0;
    for (const slot of slots) {
      for (const name of names) sum += ratingOf(slot, name) - reference(slot, name);
    }
    return sum / (slots.length * names.length) / margin;
  }
}

function ratingOf({ player }: TeamSlot, attribute: string): number {
  return valueIn(player?.attributes, attribute) ?? Number.NaN;
}
