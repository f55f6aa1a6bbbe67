/** Every constant of the targeting formula. Bonuses, penalties and noise are in score points. */
export interface Profile {
  /** What the highest DEF scores over the lowest. Negative hunts the frail. Default 24. */
  readonly defWeight: number;
  /** A smaller gap between the highest and lowest DEF earns only part of the weight. Default 1. */
  readonly minDefRange: number;
  /** What a target scores as its HP nears 0. Default 16. */
  readonly finisherWeight: number;
  /** The score for position, before its two penalties. Default 8. */
  readonly positionBonus: number;
  /** Taken from a target in the back line. Default 0. */
  readonly backLinePenalty: number;
  /** Taken for each unit of distance. Default 0. */
  readonly distancePenalty: number;
  /** Targets farther than this are left out. Default `null`, for no limit. */
  readonly reach: number | null;
  /** Taken for each recent hit. Negative makes an enemy stick to its victim. Default 8. */
  readonly focusPenalty: number;
  /** The part of the recent hits that is forgotten when a round ends, from 0 to 1. Default 0. */
  readonly roundDecay: number;
  /** The part of the recent hits that is forgotten when a phase ends, from 0 to 1. Default 0. */
  readonly phaseDecay: number;
  /** Each score moves by up to this much, up or down. Default 6. */
  readonly noise: number;
  /** The relative chances of the best score, the second, and so on. Default `[60, 30, 10]`. */
  readonly rankWeights: readonly number[];
}

/** The name of a ready-made profile. */
export type ProfileName = "simple" | "standard" | "boss";

/** A ready-made profile, or the settings that differ from the standard one. */
export type ProfileDefinition = ProfileName | Partial<Profile>;

export const STANDARD_PROFILE: Profile = {
  defWeight: 24,
  minDefRange: 1,
  finisherWeight: 16,
  positionBonus: 8,
  backLinePenalty: 0,
  distancePenalty: 0,
  reach: null,
  focusPenalty: 8,
  roundDecay: 0,
  phaseDecay: 0,
  noise: 6,
  rankWeights: [60, 30, 10],
};
