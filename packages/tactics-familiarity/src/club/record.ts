import { assertKeys, type NoFields, type StrategyFields, type Tactic } from "@oddsmith/tactic";
import { checkInteger, fail, failWrongType } from "@oddsmith/validation";
import { featuresOf } from "../model/features.js";
import { DAY_LIMIT, FULL_MATCH, playing, resting, stintOf, training } from "../model/practice.js";
import { type ClubExperience, modelFor } from "./experience.js";

/** A stretch of a match that was played with one tactic. */
export interface MatchSegment<Fields extends StrategyFields = NoFields> {
  readonly tactic: Tactic<Fields>;
  readonly minutes: number;
}

/** A run of training days. */
export interface TrainingOptions {
  /** Default 1. */
  readonly days?: number;
  /** How much faster the club's facilities make it learn, such as 1.2. Default 1. */
  readonly facility?: number;
}

/** Credits each feature of a tactic with the minutes played, in which all others fade. */
export function recordMatch<Fields extends StrategyFields>(
  experience: ClubExperience<Fields>,
  tactic: Tactic<NoInfer<Fields>>,
  minutes: number = FULL_MATCH,
): ClubExperience<Fields> {
  const model = modelFor(experience);
  const play = playing([stintOf(featuresOf(tactic, model), minutes)], model);
  return { ...experience, exposure: play(experience.exposure) };
}

/** Records a match in which the tactic changed. What the tactics share is credited throughout. */
export function recordMatchSegments<Fields extends StrategyFields>(
  experience: ClubExperience<Fields>,
  segments: readonly MatchSegment<NoInfer<Fields>>[],
): ClubExperience<Fields> {
  const model = modelFor(experience);
  if (!Array.isArray(segments)) failWrongType(["segments"], "a list", segments);
  const stints = Array.from(segments, (segment, index) => {
    const path = ["segments", index];
    assertKeys(segment, ["tactic", "minutes"], path);
    return stintOf(featuresOf(segment.tactic, model), segment.minutes, path);
  });
  return { ...experience, exposure: playing(stints, model)(experience.exposure) };
}

/** Splits training days among the tactics in the club's slots. */
export function recordTraining<Fields extends StrategyFields>(
  experience: ClubExperience<Fields>,
  options: TrainingOptions = {},
): ClubExperience<Fields> {
  const model = modelFor(experience);
  assertKeys(options, ["days", "facility"]);
  const { days = 1, facility = 1 } = options;
  checkInteger(["days"], days, 0, DAY_LIMIT);
  const tactics = experience.slots.filter(Boolean).map((tactic) => featuresOf(tactic, model));
  if (tactics.length === 0) {
    fail("empty_slot", ["slots"], "The club has nothing to train. Put a tactic in a slot first.");
  }
  const train = training(tactics, { days, facility }, model);
  return { ...experience, exposure: train(experience.exposure) };
}

/** Lets days pass without tactical training. It changes nothing unless `decayHalfLife` is set. */
export function recordRest<Fields extends StrategyFields>(
  experience: ClubExperience<Fields>,
  days: number = 1,
): ClubExperience<Fields> {
  const model = modelFor(experience);
  checkInteger(["days"], days, 0, DAY_LIMIT);
  return { ...experience, exposure: resting(days, model)(experience.exposure) };
}
