import type { RngState } from "@oddsmith/chance";
import type { Buff, HeldItem, Monster, Target } from "../monsters/target.js";
import type { Profile, ProfileName } from "../profile/profile.js";
import type { Focus } from "../targeting/types.js";
import type { Action } from "./action.js";
import type { ChangedMove, Formulas, FormulaText, Move, MoveState, Status } from "./move.js";

/** `wild` is one against one. `boss` has the boss profile, phases and no escape, by default. */
export type EncounterKind = "wild" | "group" | "boss";

/** How a battle ended, for the players. It is `fled` if none is left standing and any got away. */
export type Outcome = "won" | "lost" | "fled";

/** Whole amounts by name, such as `{ xp: 120, gold: 35 }` or `{ potion: 2 }`. */
export type Amounts = Readonly<Record<string, number>>;

/** A buff in battle. It is `taunt` or `untargetable`, or adds its power to the stat of its type. */
export interface TimedBuff extends Buff {
  /** How many more ends of rounds it takes to expire. Without it, the buff stays. */
  readonly rounds?: number;
  /** In its last round, it ends after its holder's turn and not at the end of the round. */
  readonly endsAfterTurn?: boolean;
}

/** A monster that can fight. Formulas can read any other number that it has. */
export interface BattleMonster extends Monster {
  readonly atk: number;
  readonly buffs?: readonly TimedBuff[];
}

/** Formulas that steer an enemy's pick. They read `actor`, `target`, `round` and `phase`. */
export interface PickFormulas {
  /** Picks in proportion to this plus the `terms`, and not by rank. */
  readonly weight?: FormulaText;
  /** More score terms by name, in points. */
  readonly terms?: Readonly<Record<string, FormulaText>>;
}

/** How enemies choose: a ready-made profile, or what differs from the standard one. */
export type BattleProfile = ProfileName | (Partial<Profile> & PickFormulas);

/** What players and enemies have alike. */
export interface Member extends Pick<Target, "hasFled" | "untargetable" | "taunting"> {
  readonly monster: BattleMonster;
  /** Each of its `stats` adds to the monster's stat of that name. */
  readonly heldItem?: (HeldItem & { readonly stats?: { readonly atk?: number } }) | null;
  /** They replace the plain attack. */
  readonly moves?: Readonly<Record<string, Move>>;
  /** By move, what its `uses` and `cooldown` have counted. The battle keeps it. */
  readonly moveState?: Readonly<Record<string, MoveState>>;
  /** In a battle with `statuses`, the rounds left of each that it has, or `true` for no end. */
  readonly status?: Readonly<Record<string, number | true>>;
  /** In a battle with `statuses`, those that cannot be inflicted on it. */
  readonly immune?: readonly string[];
}

/** One of the players. Fields of the game's own are kept. */
export interface Player extends Member, Pick<Target, "playerId" | "line" | "distance"> {
  /** The uses left of each skill. */
  readonly skills?: Amounts;
  /** The number left of each item. */
  readonly items?: Amounts;
}

/** One of the enemies. Fields of the game's own are kept. */
export interface Enemy extends Member {
  readonly id: string;
  /** It replaces the battle's, but for the decay of the focus that all enemies share. */
  readonly profile?: BattleProfile;
  /** Attacks in each round, each with its own pick. A formula reads `actor`. Default 1. */
  readonly attacks?: FormulaText;
  /** What it adds to the pool that a won battle pays. */
  readonly rewards?: Amounts;
}

/** One of several fights in a row. */
export interface Wave<Foe = Enemy> {
  readonly enemies: readonly Foe[];
  /** What each standing player regains before it, such as `{ hp: 10, mp: 3 }`. */
  readonly rest?: Readonly<Record<string, number>>;
}

/** A fighter whose moves may be named, and written once in the battle's `moves`. */
export type WithNamedMoves<Fighter> = Omit<Fighter, "moves"> & {
  readonly moves?: readonly string[] | Readonly<Record<string, ChangedMove | string>>;
};

/** All that a battle file can say: an `EncounterDefinition`, with named moves or with waves. */
export interface BattleDefinition extends Omit<EncounterDefinition, "players" | "enemies"> {
  readonly players: readonly WithNamedMoves<Player>[];
  /** Give these or `waves`. */
  readonly enemies?: readonly WithNamedMoves<Enemy>[];
  readonly waves?: readonly Wave<WithNamedMoves<Enemy>>[];
  /** Moves that any fighter can name. */
  readonly moves?: Readonly<Record<string, Move>>;
  /** What the real game does in this fight that the battle does not. Only a reader needs it. */
  readonly leftOut?: readonly string[];
}

/** What a battle against one group of enemies starts from. */
export interface EncounterDefinition {
  readonly kind: EncounterKind;
  readonly players: readonly Player[];
  readonly enemies: readonly Enemy[];
  /** How the enemies choose. Default `boss` for a boss battle, and otherwise `standard`. */
  readonly profile?: BattleProfile;
  /** A phase ends as the enemies' total HP falls to each of these parts. A boss has `[0.5]`. */
  readonly phaseThresholds?: readonly number[];
  /**
   * A formula over `actor`: the highest acts first. With dice it is rolled once, and otherwise it
   * is read anew each round. By default the players act, and then the enemies.
   */
  readonly initiative?: FormulaText;
  /** Everyone chooses before anyone acts, and `initiative` is rolled anew in each round. */
  readonly simultaneous?: boolean;
  /** What each fighter's numbers gain as it enters the battle, such as `{ tp: d20 }`. */
  readonly atStart?: Formulas;
  /** A stock, such as `{ potion: 3 }`, from which anyone's moves can pay their `cost`. */
  readonly supplies?: Amounts;
  /** The hits that players have already taken, by id. They count against being picked. */
  readonly recentTargets?: Focus;
  /** The conditions that moves can inflict. At a round's end, they take effect in this order. */
  readonly statuses?: Readonly<Record<string, Status>>;
  /** Formulas that any other can use by name, such as the game's damage rule. */
  readonly formulas?: Formulas;
}

/** A battle as plain JSON. It is its own save: store it, and open it with `loadEncounter`. */
export interface Encounter extends EncounterDefinition {
  readonly format: "oddsmith/encounter";
  readonly version: 3;
  /** Every wave as it was defined. `enemies` are those of the present one, as they are now. */
  readonly waves?: readonly Wave[];
  /** With `waves`, the present one, from 1. */
  readonly wave?: number;
  readonly profile: Profile & PickFormulas;
  readonly phaseThresholds: readonly number[];
  /** From 1. */
  readonly round: number;
  /** From 1. */
  readonly phase: number;
  /** With `initiative`, everyone's id in the order of this round. */
  readonly order?: readonly string[];
  /** The players who have acted in this round, and with `initiative` the enemies too. */
  readonly acted: readonly string[];
  /** In a `simultaneous` battle, what those players have chosen to do. */
  readonly plans?: readonly Action[];
  /** The focus that the enemies share. */
  readonly recentTargets: Focus;
  /** `null` while the battle goes on. */
  readonly outcome: Outcome | null;
  readonly rewardsPaid: boolean;
  readonly rng: RngState;
}
