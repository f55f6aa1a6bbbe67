import type { Profile, ProfileDefinition } from "../profile/profile.js";

/** Recent hits by target id. Decay makes them fractional. */
export type Focus = Readonly<Record<string, number>>;

/** Where a target stands in a formation. */
export type BattleLine = "front" | "back";

/** Reads one thing from a game's entity. `context` is the game's own, such as the attacker. */
export type Reader<T, C, Value> = (target: T, context: C) => Value;

/** How to read a game's own entities, and what the game adds to the formula. */
export interface TargetingDefinition<T, C = undefined> {
  /** Unique within a party. Focus, odds and explanations are keyed by it. */
  readonly id: Reader<T, C, string>;
  /** Effective defense, with equipment and buffs. */
  readonly def: Reader<T, C, number>;
  /** A target at 0 or less is left out. */
  readonly hp: Reader<T, C, number>;
  readonly hpMax: Reader<T, C, number>;
  /** Counts through the profile's `backLinePenalty`. Default `front`. */
  readonly line?: Reader<T, C, BattleLine | undefined>;
  /** Counts through the profile's `distancePenalty` and `reach`. Default 0. */
  readonly distance?: Reader<T, C, number | undefined>;
  readonly hasFled?: Reader<T, C, boolean | undefined>;
  readonly untargetable?: Reader<T, C, boolean | undefined>;
  /**
   * While any eligible target taunts, the others are left out. Give the turn on which the taunt
   * began, from 1, and the newest wins. `true` counts as 1.
   */
  readonly taunting?: Reader<T, C, boolean | number | undefined>;
  /**
   * Picks in proportion to this weight plus the `terms`, and not by rank. Of the profile, only
   * `reach` then applies. A target whose sum is 0 or less is picked only if every other's is too.
   */
  readonly weight?: Reader<T, C, number>;
  /** More rules that leave a target out. A rule's name is the reason that explanations give. */
  readonly exclude?: Readonly<Record<string, Reader<T, C, boolean | undefined>>>;
  /** More score terms by name, in points. Each is called once for each eligible target. */
  readonly terms?: Readonly<Record<string, Reader<T, C, number>>>;
  readonly profile?: ProfileDefinition;
}

/** A validated definition. Spread it into `defineTargeting` to make a variant. */
export interface Targeting<T, C = undefined> extends TargetingDefinition<T, C> {
  readonly profile: Profile;
}

/** What a decision depends on besides the party. `context` is required once it has a type. */
export type Situation<C = undefined> = {
  /** Default: no hits. */
  readonly focus?: Focus;
  /** Passed to every reader, rule and term. */
  readonly context?: C;
} & (undefined extends C ? unknown : { readonly context: C });

/** A last argument that may be left out unless it must carry a context. */
export type SituationArgument<C> = undefined extends C
  ? [situation?: Situation<C>]
  : [situation: Situation<C>];
