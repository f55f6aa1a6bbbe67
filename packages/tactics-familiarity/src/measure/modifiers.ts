import { assertAmount } from "../guards.js";

/** Factors for a match engine to multiply by. Each is 1 at a familiarity of 0.75. */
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

/** How far each modifier can move, and which way helps the side that has it. */
export const MODIFIER_RANGES: Readonly<Record<keyof MatchModifiers, ModifierRange>> = {
  execution: { unfamiliar: 0.94, mastered: 1.02, better: "higher" },
  passing: { unfamiliar: 0.97, mastered: 1.01, better: "higher" },
  dangerousTurnovers: { unfamiliar: 1.15, mastered: 0.95, better: "lower" },
};

/** The modifiers for a familiarity from 0 to 1, which is usually `overall`. */
export function matchModifiers(familiarity: number): MatchModifiers {
  assertAmount(familiarity, 1, ["familiarity"]);
  const along = ({ unfamiliar, mastered }: ModifierRange): number =>
    familiarity < NEUTRAL
      ? unfamiliar + (1 - unfamiliar) * (familiarity / NEUTRAL)
      : 1 + (mastered - 1) * ((familiarity - NEUTRAL) / (1 - NEUTRAL));
  return {
    execution: along(MODIFIER_RANGES.execution),
    passing: along(MODIFIER_RANGES.passing),
    dangerousTurnovers: along(MODIFIER_RANGES.dangerousTurnovers),
  };
}
