import { isOnScale, scaleProblem } from "@oddsmith/tactic";
import { failIfAny } from "@oddsmith/validation";
import { matchPosition, type PositionMatch, stepsTo } from "../team/positions.js";
import type { TeamSlot } from "../team/team.js";
import type { Profiles } from "./offsets.js";
import { abilityIn, levelIn } from "./reference.js";

/** The rest of a score is ability. */
const ROLE_SHARE = 0.35;

/** What playing away from his positions takes off a player. docs/calibration.md has the effect. */
const PENALTIES = { natural: 0, near: 0.01, unknown: 0.05, far: 0.04, impossible: 1 };
const PENALTY_A_STEP = 0.02;

/** What a player is worth in a slot, on the scale of attributes. */
export interface Score {
  /** His `overall`, or else his level at all that counts in the position. `null` if nothing is known. */
  readonly ability: number | null;
  /** His level at what the role needs. `null` if none of that is known. */
  readonly roleLevel: number | null;
  readonly position: PositionMatch;
  /** What the distance from his positions costs. */
  readonly penalty: number;
  /** 0.65 `ability` and 0.35 `roleLevel`, less `penalty`. Picking an eleven maximizes its sum. */
  readonly score: number | null;
}

/** A player, tried in a slot. */
type Trial = Pick<TeamSlot, "cell" | "group" | "needs" | "player" | "positions">;

function orNull(level: number): number | null {
  return Number.isNaN(level) ? null : level;
}

function abilityOf(slot: Trial, profiles: Profiles): number | null {
  const overall = slot.player?.overall;
  if (overall == null) return orNull(abilityIn([slot], profiles));
  // A game's own field of this name may ride along until something reads it.
  if (!isOnScale(overall, 1)) failIfAny([scaleProblem(["player", "overall"], overall, 1)]);
  return overall;
}

export function scoreOf(slot: Trial, profiles: Profiles): Score {
  const roleLevel = orNull(levelIn([slot], slot.needs, profiles));
  const ability = abilityOf(slot, profiles) ?? roleLevel;
  const position = matchPosition(slot.positions, slot.cell);
  const isAway = position === "near" || position === "far";
  const penalty =
    PENALTIES[position] + (isAway ? PENALTY_A_STEP * stepsTo(slot.cell, slot.positions) : 0);
  const score =
    ability === null ? null : ability + ROLE_SHARE * ((roleLevel ?? ability) - ability) - penalty;
  return { ability, roleLevel, position, penalty, score };
}
