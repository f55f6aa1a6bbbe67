import type { Profile } from "@oddsmith/combat-ai";

export const PARTY_LIMIT = 8;
export const ENEMY_LIMIT = 12;
export const NAME_LIMIT = 20;

export interface Range {
  readonly min: number;
  readonly max: number;
  readonly step?: number;
}

export type StatName = "def" | "hp" | "hpMax" | "hits" | "distance";
export type SliderName = Exclude<keyof Profile, "reach" | "rankWeights">;

/** What the controls allow. The text may hold more. */
export const RANGES: Readonly<Record<StatName | SliderName | "reach" | "attacks" | "goal", Range>> =
  {
    def: { min: 0, max: 999 },
    hp: { min: 0, max: 999 },
    hpMax: { min: 1, max: 999 },
    hits: { min: 0, max: 99 },
    distance: { min: 0, max: 20 },
    defWeight: { min: -20, max: 60 },
    finisherWeight: { min: 0, max: 40 },
    focusPenalty: { min: -10, max: 30 },
    noise: { min: 0, max: 20, step: 0.5 },
    backLinePenalty: { min: 0, max: 30 },
    distancePenalty: { min: 0, max: 10, step: 0.5 },
    positionBonus: { min: 0, max: 20 },
    minDefRange: { min: 1, max: 40 },
    roundDecay: { min: 0, max: 1, step: 0.05 },
    phaseDecay: { min: 0, max: 1, step: 0.05 },
    reach: { min: 1, max: 10 },
    attacks: { min: 1, max: 20 },
    goal: { min: 5, max: 95 },
  };
