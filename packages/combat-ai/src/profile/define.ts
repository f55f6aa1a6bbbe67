import { type Schema, validate } from "@oddsmith/validation/schema";
import * as z from "zod/mini";
import {
  type Profile,
  type ProfileDefinition,
  type ProfileName,
  STANDARD_PROFILE,
} from "./profile.js";

export const PROFILE_NAMES = ["simple", "standard", "boss"] as const;

const DEF_WEIGHTS: Readonly<Record<ProfileName, number>> = { simple: 16, standard: 24, boss: 30 };

const SETTING_LIMIT = 1_000_000;

/** Less noise than this would be lost in the rounding of a large score. */
const LEAST_NOISE = 0.001;

const RANK_LIMIT = 32;

function between(min: number, max: number): Schema<number> {
  return z.number().check(z.gte(min), z.lte(max));
}

function inRange<T>(test: (value: T) => boolean, error: string): z.core.$ZodCheck<T> {
  return z.refine(test, { error, params: { code: "out_of_range" } });
}

/** The schema of each setting. */
export function settingSchemas(): { [Name in keyof Profile]: Schema<Profile[Name]> } {
  const points = between(-SETTING_LIMIT, SETTING_LIMIT);
  const size = between(0, SETTING_LIMIT);
  return {
    defWeight: points,
    minDefRange: z.number().check(z.gt(0), z.lte(SETTING_LIMIT)),
    finisherWeight: points,
    positionBonus: points,
    backLinePenalty: points,
    distancePenalty: points,
    reach: z.nullable(size),
    focusPenalty: points,
    roundDecay: between(0, 1),
    phaseDecay: between(0, 1),
    noise: size.check(
      inRange((noise) => noise <= 0 || noise >= LEAST_NOISE, "Expected 0, or at least 0.001."),
    ),
    rankWeights: z.array(size).check(
      z.maxLength(RANK_LIMIT),
      inRange((weights) => weights.some((weight) => weight > 0), "Expected a weight above 0."),
    ),
  };
}

export function profileSchema(): Schema<ProfileDefinition> {
  const settings = z.partial(z.strictObject(settingSchemas()));
  return z.union([z.enum(PROFILE_NAMES), settings]);
}

/** Fills in a definition that has been validated. */
export function completeProfile(definition: ProfileDefinition = "standard"): Profile {
  const settings =
    typeof definition === "string" ? { defWeight: DEF_WEIGHTS[definition] } : definition;
  const given = Object.entries(settings).filter(([, value]) => value !== undefined);
  const profile: Profile = { ...STANDARD_PROFILE, ...Object.fromEntries(given) };
  return { ...profile, rankWeights: [...profile.rankWeights] };
}

/**
 * Validates a profile and fills in its defaults. `simple`, `standard` and `boss` weigh DEF at 16,
 * 24 and 30.
 */
export function defineProfile(definition: ProfileDefinition = "standard"): Profile {
  return completeProfile(validate(profileSchema(), definition, ["profile"]));
}
