import { resolveTactic, type StrategyFields, type Tactic } from "@oddsmith/tactic";
import { checkInteger, fail } from "@oddsmith/validation";
import { assertClub, type ClubExperience, modelFor } from "./experience.js";

export const TACTIC_SLOT_LIMIT = 20;

/**
 * Saves a tactic in a slot, counted from 0, or empties the slot with `null`. Exposure belongs to
 * the club, so none is lost. If the active slot is then empty, the first filled one becomes active.
 */
export function withTacticSlot<Fields extends StrategyFields>(
  experience: ClubExperience<Fields>,
  index: number,
  tactic: Tactic<NoInfer<Fields>> | null,
): ClubExperience<Fields> {
  const { terms } = modelFor(experience);
  checkInteger(["index"], index, 0, TACTIC_SLOT_LIMIT - 1);
  if (tactic !== null) resolveTactic(tactic, terms);
  const length = Math.max(experience.slots.length, index + 1);
  const slots = Array.from({ length }, (_, at) => experience.slots[at] ?? null);
  slots[index] = tactic;
  const firstFilled = Math.max(slots.findIndex(Boolean), 0);
  const activeSlot = slots[experience.activeSlot] ? experience.activeSlot : firstFilled;
  return { ...experience, slots, activeSlot };
}

/** Marks the slot that the club plays with. */
export function withActiveSlot<Fields extends StrategyFields>(
  experience: ClubExperience<Fields>,
  index: number,
): ClubExperience<Fields> {
  assertClub(experience);
  checkInteger(["index"], index, 0, TACTIC_SLOT_LIMIT - 1);
  if (!experience.slots[index]) fail("empty_slot", ["index"], "That slot holds no tactic.");
  return { ...experience, activeSlot: index };
}
