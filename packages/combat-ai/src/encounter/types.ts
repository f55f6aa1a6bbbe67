import type { RngState } from "@oddsmith/chance";
import type { PickExplanation } from "../explain/explain.js";
import type { Buff, Monster, Target } from "../monsters/target.js";
import type { Profile, ProfileDefinition } from "../profile/profile.js";
import type { Focus } from "../targeting/types.js";

/** `wild` is one against one. `boss` has the boss profile, phases and no escape, by default. */
export type EncounterKind = "wild" | "group" | "boss";

/** How a battle ended, for the players. It is `fled` if none is left standing and any got away. */
export type Outcome = "won" | "lost" | "fled";

/** Whole amounts by name, such as `{ xp: 120, gold: 35 }` or `{ potion: 2 }`. */
export type Amounts = Readonly<Record<string, number>>;

/** A buff in battle. The types `atk`, `def`, `taunt` and `untargetable` have a meaning here. */
export interface TimedBuff extends Buff {
  /** How many more ends of rounds it takes to expire. Without it, the buff stays. */
  readonly rounds?: number;
}

/** A monster that can fight. */
export interface BattleMonster extends Monster {
  readonly atk: number;
  readonly buffs?: readonly TimedBuff[];
}

/** One of the players. Fields of the game's own are kept. */
export interface Player extends Target {
  readonly monster: BattleMonster;
  /** The uses left of each skill. */
  readonly skills?: Amounts;
  /** The number left of each item. */
  readonly items?: Amounts;
}

/** One of the enemies. Fields of the game's own are kept. */
export interface Enemy {
  readonly id: string;
  readonly monster: BattleMonster;
  /** Attacks in each round, each with its own pick. Default 1. */
  readonly attacks?: number;
  /** What it adds to the pool that a won battle pays. */
  readonly rewards?: Amounts;
}

/** What a battle starts from. */
export interface EncounterDefinition {
  readonly kind: EncounterKind;
  readonly players: readonly Player[];
  readonly enemies: readonly Enemy[];
  /** How the enemies choose. Default `boss` for a boss battle, and otherwise `standard`. */
  readonly profile?: ProfileDefinition;
  /** A phase ends as the enemies' total HP falls to each of these parts. A boss has `[0.5]`. */
  readonly phaseThresholds?: readonly number[];
}

/** A battle as plain JSON. It is its own save: store it, and open it with `loadEncounter`. */
export interface Encounter extends EncounterDefinition {
  readonly format: "oddsmith/encounter";
  readonly version: 1;
  readonly profile: Profile;
  readonly phaseThresholds: readonly number[];
  /** From 1. */
  readonly round: number;
  /** From 1. */
  readonly phase: number;
  /** The players who have acted in this round. */
  readonly acted: readonly string[];
  /** The focus that the enemies share. */
  readonly recentTargets: Focus;
  /** `null` while the battle goes on. */
  readonly outcome: Outcome | null;
  readonly rewardsPaid: boolean;
  readonly rng: RngState;
}

/** What a player does. `target` defaults to the first enemy standing, or to the player itself. */
export type Action = { readonly playerId: string } & (
  | { readonly kind: "attack"; readonly target?: string }
  | { readonly kind: "skill" | "item"; readonly name: string; readonly target?: string }
  | { readonly kind: "flee" }
);

/** Something that happened. `actor` and `target` are ids, and `hp` is what the target has left. */
export type EncounterEvent = Readonly<
  | { kind: "target_picked"; actor: string; explanation: PickExplanation }
  | { kind: "attacked"; actor: string; target: string; hit: boolean }
  | { kind: "skill_used" | "item_used"; actor: string; target: string; name: string }
  | { kind: "flee_tried"; actor: string; escaped: boolean }
  | { kind: "damaged" | "healed"; target: string; amount: number; hp: number }
  | { kind: "buff_added" | "buff_expired"; target: string; buff: TimedBuff }
  | { kind: "defeated"; target: string }
  | { kind: "phase_started"; phase: number }
  | { kind: "round_started"; round: number }
  | { kind: "battle_ended"; outcome: Outcome }
  | { kind: "rewarded"; target: string; rewards: Amounts }
>;

/** The battle after a step, and what happened in it. */
export interface EncounterStep {
  readonly encounter: Encounter;
  readonly events: readonly EncounterEvent[];
}
