import {
  type NoFields,
  type StrategyFields,
  type Tactic,
  VOCABULARY_KEYS,
  type Vocabulary,
} from "@oddsmith/tactic";
import { fail, isRecord, type Path } from "@oddsmith/validation";
import type { Exposure } from "../model/practice.js";
import { type FamiliaritySettings, type LearningModel, modelOf } from "../model/settings.js";

export const FORMAT = "oddsmith/club";
export const VERSION = 2;

const NOTHING: Readonly<Record<string, unknown>> = {};

/** What a club has practiced, and the tactics that it keeps. It is plain JSON, and its own save. */
export interface ClubExperience<Fields extends StrategyFields = NoFields> {
  readonly format: "oddsmith/club";
  readonly version: 2;
  /** Fixes where each feature starts for this club. */
  readonly clubId: string;
  readonly settings: FamiliaritySettings<Fields>;
  /** The tactics that training is split among. An empty slot is `null`. */
  readonly slots: readonly (Tactic<Fields> | null)[];
  /** The index of the slot that the club plays with. */
  readonly activeSlot: number;
  readonly exposure: Exposure;
  /** Roles and players of a version 1 save that are not valid, each with the place that it had. */
  readonly setAside?: readonly { readonly path: Path; readonly value: unknown }[];
}

/** Catches swapped or missing arguments. `loadExperience` checks a save in full. */
export function assertClub(experience: unknown): void {
  const { format, clubId, settings, slots, exposure } = isRecord(experience) ? experience : NOTHING;
  const hasParts = isRecord(settings) && Array.isArray(slots) && isRecord(exposure);
  if (format === FORMAT && typeof clubId === "string" && hasParts) return;
  fail("wrong_format", ["experience"], "Expected what createExperience or loadExperience gave.");
}

export function modelFor(experience: Pick<ClubExperience, "format" | "settings">): LearningModel {
  assertClub(experience);
  return modelOf(experience.settings);
}

/** The vocabulary in a club's settings, to pass to `@oddsmith/tactics-diagnosis`. */
export function vocabularyOf<Fields extends StrategyFields>(
  experience: ClubExperience<Fields>,
): Vocabulary<Fields> {
  assertClub(experience);
  const declared = VOCABULARY_KEYS.filter((key) => experience.settings[key] !== undefined);
  return Object.fromEntries(declared.map((key) => [key, experience.settings[key]]));
}
