/** A formula such as `2d6 + actor.atk - target.def`, or a plain number. */
export type FormulaText = string | number;

/** Whom something can be used on. The user counts as an ally. */
export type Aim = "enemy" | "ally" | "self";

/** A buff that a move gives when it lands. */
export interface MoveBuff {
  /** `taunt`, `untargetable`, or the stat that it changes. */
  readonly type: string;
  /** Default 0. */
  readonly power?: FormulaText;
  /** How many ends of rounds it lasts. Without it, the buff stays, and adds to one like it. */
  readonly rounds?: number;
  /** Default `target`. */
  readonly on?: "target" | "actor";
}

/** Something that a fighter can do. Its formulas read `actor`, `target`, `round` and `phase`. */
export interface Move {
  /** Default `enemy`, or `ally` for a move that heals and deals no damage. */
  readonly aim?: Aim;
  /** Whether it reaches the whole side that it aims at, with a roll for each. */
  readonly all?: boolean;
  /** It is allowed only while this holds. */
  readonly when?: string | boolean;
  /** How often it is drawn among the allowed moves. Default 1. */
  readonly weight?: FormulaText;
  /** The chance that it lands. By default an attack follows the rules, and the rest are certain. */
  readonly hit?: FormulaText;
  /** Rounded down. It may read `hit`. A move that does nothing else deals the rules' damage. */
  readonly damage?: FormulaText;
  /** Rounded down. It may read `damage`. A move that aims at an enemy heals its user. */
  readonly heal?: FormulaText;
  readonly buffs?: readonly MoveBuff[];
  /** After a use, it is barred for the rest of the round and for this many more. */
  readonly cooldown?: number;
  /** How many times it can be used in a battle. */
  readonly uses?: number;
}

/** What a move's limits have counted. */
export interface MoveState {
  /** The times that it was used, if it has `uses`. */
  readonly used: number;
  /** The ends of rounds until its cooldown is over. */
  readonly wait: number;
}
