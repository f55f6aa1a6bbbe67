import type { RoleAxes } from "./role-axes.js";
import type { NoFields, StrategyFields, StrategyWith } from "./strategy.js";

/** A shape and a way to play it. The same object serves familiarity and diagnosis. */
export interface Tactic<Fields extends StrategyFields = NoFields> {
  /** For display only. */
  readonly name?: string;
  /** Digits such as `"4-3-3"`, with the keeper implied, or every slot, the keeper's included. */
  readonly formation: string | readonly Slot[];
  /** Fields that are left out take their defaults. */
  readonly strategy?: Partial<StrategyWith<Fields>>;
}

/** One place in the line-up. The order of slots never matters. */
export interface Slot {
  /** A cell of the pitch, such as `LCB`, in any letter case, or the game's name for it. */
  readonly cell: string;
  /** A named role, such as `anchor`, or its axes. */
  readonly role?: string | RoleAxes;
  readonly player?: Player;
}

/** A player. Names may repeat; ids may not, and `7` is the same id as `"7"`. */
export interface Player {
  readonly id: string | number;
  readonly name: string;
  /** The cells that the player is used to, the best first. */
  readonly positions?: readonly string[];
  readonly attributes?: Attributes | AttributeValues;
  /** His ability as one figure, from 0 to 1. Picking an eleven weighs it; diagnosis does not. */
  readonly overall?: number;
  /** His stronger foot. Picking weighs it. Any other text is taken as the game's own field. */
  readonly foot?: Foot | (string & {});
  /** How fresh he is, from 0 to 1. Picking weighs it. A larger number is taken as the game's own. */
  readonly fitness?: number;
  /** `true`, or a reason such as `"injured"`, if he cannot play. */
  readonly unavailable?: boolean | string;
}

/** The foot that a player prefers. */
export type Foot = "left" | "right" | "both";

/** Each from 0 to 1. One that is left out is unknown, never zero. */
export interface Attributes {
  readonly pace?: number;
  readonly stamina?: number;
  readonly strength?: number;
  readonly aerial?: number;
  readonly passing?: number;
  readonly long_passing?: number;
  readonly vision?: number;
  readonly control?: number;
  readonly dribbling?: number;
  readonly crossing?: number;
  readonly finishing?: number;
  readonly long_shots?: number;
  /** Finding space in attack. */
  readonly movement?: number;
  readonly tackling?: number;
  readonly marking?: number;
  /** Reading the play in defense. */
  readonly positioning?: number;
  readonly composure?: number;
  readonly work_rate?: number;
  readonly gk_stopping?: number;
  readonly gk_distribution?: number;
  readonly gk_sweeping?: number;
}

/** The name of a built-in attribute. */
export type Attribute = keyof Attributes;

/** A built-in attribute, or one of a game's own. */
export type AttributeName = Attribute | (string & {});

/** Attributes under any names, each from 0 to 1. */
export type AttributeValues = Readonly<Record<string, number | undefined>>;

/** Every built-in attribute's name. */
// biome-ignore format: grouped as physical, passing, attacking, defending, mental, goalkeeping
export const ATTRIBUTES: readonly Attribute[] = [
  "pace", "stamina", "strength", "aerial",
  "passing", "long_passing", "vision", "control",
  "dribbling", "crossing", "finishing", "long_shots", "movement",
  "tackling", "marking", "positioning",
  "composure", "work_rate",
  "gk_stopping", "gk_distribution", "gk_sweeping",
];
