import type { Accuracy, Bounds, PredictionOptions, Spread } from "@oddsmith/analysis";
import type { Chance } from "@oddsmith/chance";
import type { StepOptions } from "../battle/rules.js";
import type { Action } from "../battle/steps.js";
import type { Encounter, Outcome, Player } from "../battle/types.js";

/** Chooses a player's action. It may read only its arguments, and takes any luck from `chance`. */
export type PlayerPolicy = (encounter: Encounter, player: Player, chance: Chance) => Action;

/**
 * How the players fight. `attack` takes the first allowed move, `random` draws one by weight as an
 * enemy does, and `best` takes the move, skill or item that makes a win likeliest.
 */
export type FightPolicy = "attack" | "random" | "best" | PlayerPolicy;

/** The options of `fightOdds`. */
export interface FightOptions extends PredictionOptions, StepOptions {
  /** Default `attack`. */
  readonly policy?: FightPolicy;
  /** A fight that is still going after this round is `unfinished`. */
  readonly roundLimit?: number;
}

/** How a fight goes for one player. */
export interface PlayerOdds {
  readonly fallChance: number;
  /** The mean over the fights that end, or null if none does. */
  readonly hpLeft: number | null;
  /** Its 95% half-width. 0 when exact. */
  readonly hpLeftErrorBound: number;
}

/** The round in which a fight ends, over the fights that do. */
export interface RoundOdds extends Omit<Spread, "mean"> {
  /** Null if none ends. */
  readonly mean: number | null;
}

/** The first time that `best` has a choice. Where luck comes before that, it is one such time. */
export interface Opening {
  /** Everyone's HP then, by id. */
  readonly hp: Readonly<Record<string, number>>;
  /** What it does comes first. `won` is the chance of a win after it, or null if not exact. */
  readonly choices: readonly { readonly action: Action; readonly won: number | null }[];
}

/** What `best` adds to a fight's odds. */
export interface BestOdds {
  /** The best chance of a win, or null if it is not exact. The odds are then of the best play found. */
  readonly optimal: number | null;
  readonly optimalBounds: Bounds;
  /** Null if the players never have a choice. */
  readonly opening: Opening | null;
}

/** How a fight ends, how long it takes, and who falls. */
export interface FightOdds extends Accuracy {
  readonly outcomes: Readonly<Record<Outcome | "unfinished", number>>;
  readonly rounds: RoundOdds;
  readonly players: Readonly<Record<string, PlayerOdds>>;
  /** Null under any other policy. */
  readonly best: BestOdds | null;
}
