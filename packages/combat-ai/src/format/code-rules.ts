import type { Chance, Rng } from "@oddsmith/chance";
import type { TargetingDefinition } from "../targeting/types.js";
import type { Encounter, Enemy, Player, TimedBuff } from "./encounter.js";

/**
 * Where a rule gets its luck, so that a save goes on alike and the odds are exact. Calling it gives
 * a raw draw from 0 to 1, whose odds can only be sampled.
 */
export type RuleChance = Chance & Rng;

/** A player or an enemy as the rules see it, with its item and buffs counted in. */
export interface Fighter {
  readonly id: string;
  readonly atk: number;
  readonly def: number;
  readonly hp: number;
  readonly hpMax: number;
}

/** One fighter acting on another. */
export interface Exchange {
  readonly actor: Fighter;
  readonly target: Fighter;
  readonly encounter: Encounter;
}

/** What a skill or an item does to the fighter whose id is `target`. */
export type Effect = Readonly<
  | { kind: "damage" | "heal"; target: string; amount: number }
  | { kind: "buff"; target: string; buff: TimedBuff }
>;

/** A skill or an item. */
export interface Ability {
  /** Whom it can be used on. The user counts as an ally. */
  readonly aim: "enemy" | "ally" | "self";
  effects(exchange: Exchange, chance: RuleChance): readonly Effect[];
}

/** The context of an enemy's pick. */
export interface EnemyTurn {
  readonly enemy: Enemy;
  readonly encounter: Encounter;
}

/** The game's own rules. They are code, so they are passed to each step and are never saved. */
export interface EncounterRules {
  /** The chance that an attack hits. Default 0.9. */
  readonly hitChance?: (exchange: Exchange) => number;
  /** The HP that a hit takes. Default: ATK less half of DEF, rounded, and at least 1. */
  readonly damage?: (exchange: Exchange, chance: RuleChance) => number;
  /** The chance that a player gets away. Default 0.5, and 0 from a boss. */
  readonly fleeChance?: (player: Fighter, encounter: Encounter) => number;
  readonly skills?: Readonly<Record<string, Ability>>;
  readonly items?: Readonly<Record<string, Ability>>;
  /** More score terms and exclusions for the enemies' picks, and a distance for each enemy. */
  readonly targeting?: Pick<
    TargetingDefinition<Player, EnemyTurn>,
    "terms" | "exclude" | "distance"
  >;
}

/** The options of a step. */
export interface StepOptions {
  readonly rules?: EncounterRules;
}
