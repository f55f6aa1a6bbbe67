/** A formula such as `2d6 + actor.atk - target.def`, or a plain number. */
export type FormulaText = string | number;

/** Whom something can be used on. The user counts as an ally. */
export type Aim = "enemy" | "ally" | "self" | "fallen";

/** A formula for each of some names, such as `{ mp: 3 }`. */
export type Formulas = Readonly<Record<string, FormulaText>>;

/** A lasting condition, such as poison. Its formulas read its holder as `actor` and as `target`. */
export interface Status {
  /** How many ends of rounds it lasts, from each time that it is inflicted. Without it, it stays. */
  readonly rounds?: FormulaText;
  /** The HP that its holder loses at each round's end. */
  readonly damage?: FormulaText;
  /** The HP that its holder then regains. */
  readonly heal?: FormulaText;
  /** The chance that its holder loses each turn. */
  readonly skip?: FormulaText;
  /** The chance that it ends when a strike takes HP from its holder. */
  readonly breaks?: FormulaText;
  /** What it multiplies stats by, after the item and the buffs. */
  readonly scale?: Readonly<Record<string, number>>;
}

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
  /** Default `enemy`, or `ally` for a move that heals, restores or cures, and deals no damage. */
  readonly aim?: Aim;
  /** Whether it reaches the whole side that it aims at, with a roll for each. */
  readonly all?: boolean;
  /** It is allowed only while this holds. */
  readonly when?: string | boolean;
  /** How often it is drawn among the allowed moves. Default 1. */
  readonly weight?: FormulaText;
  /** What each use takes from the numbers of its user's monster. It is allowed only while it can pay. */
  readonly cost?: Formulas;
  /** How many times it strikes each target, with new rolls. Default 1. */
  readonly times?: FormulaText;
  /** The chance that it lands. By default an attack follows the rules, and the rest are certain. */
  readonly hit?: FormulaText;
  /** Rounded down. It may read `hit`. A move that does nothing else deals the rules' damage. */
  readonly damage?: FormulaText;
  /** Rounded down. It may read `damage`. A move that aims at an enemy heals its user. */
  readonly heal?: FormulaText;
  /** What it adds to other numbers, up to `mpMax` and the like. It goes to whomever `heal` would. */
  readonly restore?: Formulas;
  readonly buffs?: readonly MoveBuff[];
  /** The statuses that it ends. */
  readonly cure?: readonly string[];
  /** The chance of inflicting each of some statuses. */
  readonly inflict?: Formulas;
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
