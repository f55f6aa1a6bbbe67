import type { NoFields, StrategyFields, Tactic } from "@oddsmith/tactic";
import { fail, isRecord } from "@oddsmith/validation";
import { type FamiliaritySettings, type Model, modelOf } from "./settings.js";

export const FORMAT = "oddsmith/club";
export const VERSION = 1;

/** Full matches of practice by feature key, such as `strategy.pressing=intense`. */
export type Exposure = Readonly<Record<string, number>>;

/** What a club has practiced, and the tactics that it keeps. It is plain JSON, and its own save. */
export interface ClubExperience<Fields extends StrategyFields = NoFields> {
  readonly format: "oddsmith/club";
  readonly version: 1;
  /** Fixes where each feature starts for this club. */
  readonly clubId: string;
  readonly settings: FamiliaritySettings<Fields>;
  /** The tactics that training is split among. An empty slot is `null`. */
  readonly slots: readonly (Tactic<Fields> | null)[];
  /** The index of the slot that the club plays with. */
  readonly activeSlot: number;
  readonly exposure: Exposure;
}

/** A club's model. The guard catches swapped arguments; `loadExperience` checks a save in full. */
export function modelFor(experience: Pick<ClubExperience, "format" | "settings">): Model {
  if (!isRecord(experience) || experience.format !== FORMAT) {
    fail("wrong_format", ["experience"], "Expected what createExperience or loadExperience gave.");
  }
  return modelOf(experience.settings);
}
