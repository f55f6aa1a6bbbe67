import type { Cockpit, CockpitChoice } from "../game/cockpit.js";

/** A choice's number from 1, that with the player's reason, or a command. */
export type Decision =
  | number
  | { readonly choice: number; readonly reason?: string }
  | { readonly command: "undo" | "quit" };

/** What a player is given beside the cockpit. */
export interface DecisionOptions {
  /** Aborts when the run does. */
  readonly signal?: AbortSignal;
}

/** When an `Agent` stops a game that is not ending. `Infinity` turns a limit off. */
export interface PlayLimits {
  /** Decisions, refusals and undos included, before the outcome is `turn_limit`. 1,000 by default. */
  readonly turnLimit?: number;
  /** Refused choices in a row before the run throws `repeated_refusals`. Off by default. */
  readonly refusalLimit?: number;
}

/** A player. It may answer anything: the `Agent` alone enforces the rules. */
export abstract class PlayerInputAdapter {
  /** The limits that suit this player. The `Agent`'s own options win over them. */
  declare readonly limits?: PlayLimits;

  abstract getDecision(
    choices: readonly CockpitChoice[],
    cockpit: Cockpit,
    options: DecisionOptions,
  ): Decision | Promise<Decision>;
}
