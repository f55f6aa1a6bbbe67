import { assertOnScale, type StrategyFields } from "@oddsmith/tactic";
import { assertClub, type ClubExperience } from "../club/experience.js";

/** Factors for a match engine to multiply by. Each is 1 at the neutral familiarity. */
export interface MatchModifiers {
  /** For the chance that a move comes off. Higher is better. */
  readonly execution: number;
  /** For the chance that a pass arrives. Higher is better. */
  readonly passing: number;
  /** For the chance of losing the ball in a dangerous place. Lower is better. */
  readonly dangerousTurnovers: number;
}

/** The bounds of a modifier, and its direction. */
export interface ModifierRange {
  /** Its value at a familiarity of 0. */
  readonly unfamiliar: number;
  /** Its value at a familiarity of 1. */
  readonly mastered: number;
  readonly better: "higher" | "lower";
}

const NEUTRAL = 0.75;

/** How far each modifier moves by default, and which way helps the side that has it. */
export const MODIFIER_RANGES: Readonly<Record<keyof MatchModifiers, ModifierRange>> = {
  execution: { unfamiliar: 0.94, mastered: 1.02, better: "higher" },
  passing: { unfamiliar: 0.97, mastered: 1.01, better: "higher" },
  dangerousTurnovers: { unfamiliar: 1.15, mastered: 0.95, better: "lower" },
};

/**
 * The modifiers for a familiarity from 0 to 1, which is usually `overall`. With a club, they follow
 * its `modifiers` setting.
 */
export function matchModifiers<Fields extends StrategyFields>(
  familiarity: number,
  experience?: ClubExperience<Fields>,
): MatchModifiers {
  assertOnScale(familiarity, 1, ["familiarity"]);
  if (experience !== undefined) assertClub(experience);
  const { neutral = NEUTRAL, ...ranges } = experience?.settings.modifiers ?? {};
  const along = (name: keyof MatchModifiers): number => {
    const usual = MODIFIER_RANGES[name];
    const { unfamiliar = usual.unfamiliar, mastered = usual.mastered } = ranges[name] ?? {};
    return familiarity < neutral
      ? unfamiliar + (1 - unfamiliar) * (familiarity / neutral)
      : 1 + (mastered - 1) * ((familiarity - neutral) / (1 - neutral));
  };
  return {
    execution: along("execution"),
    passing: along("passing"),
    dangerousTurnovers: along("dangerousTurnovers"),
  };
}
