import { checked, inspectTactic, type NoFields, type StrategyFields } from "@oddsmith/tactic";
import { failWrongType } from "@oddsmith/validation";
import { openSave, type Schema, validate } from "@oddsmith/validation/schema";
import type { FamiliaritySettings } from "../model/settings.js";
import { assertClub, type ClubExperience, FORMAT, modelFor, VERSION } from "./experience.js";
import { migrate } from "./migrate.js";
import { clubSchema, settingsSchema } from "./schema.js";

/** A club that has practiced nothing, and has no tactic in any slot. */
export function createExperience<const Fields extends StrategyFields = NoFields>(
  clubId: string | number,
  settings: FamiliaritySettings<Fields> = {},
): ClubExperience<Fields> {
  const isId = typeof clubId === "string" ? clubId !== "" : Number.isFinite(clubId);
  if (!isId) failWrongType(["clubId"], "a number, or text that is not empty", clubId);
  const club: ClubExperience = {
    format: FORMAT,
    version: VERSION,
    clubId: String(clubId),
    settings: {},
    slots: [],
    activeSlot: 0,
    exposure: {},
  };
  return withSettings(club, settings);
}

/** Replaces a club's settings. Its exposure is kept, so a rebalanced curve applies to old saves. */
export function withSettings<
  Before extends StrategyFields,
  const Fields extends StrategyFields = NoFields,
>(
  experience: ClubExperience<Before>,
  settings: FamiliaritySettings<Fields>,
): ClubExperience<Fields> {
  assertClub(experience);
  validate(settingsSchema(), settings, ["settings"]);
  // The slots are checked against the new vocabulary next.
  return checkSlots({ ...experience, settings } as ClubExperience<Fields>);
}

/** Checks a parsed club save of any version. Fields that this release does not know are kept. */
export function loadExperience<Fields extends StrategyFields = NoFields>(
  save: unknown,
): ClubExperience<Fields> {
  const schema = clubSchema() as Schema<ClubExperience>;
  const club = migrate(openSave(save, { format: FORMAT, version: VERSION, schema }));
  return checkSlots(club) as ClubExperience<Fields>;
}

function checkSlots<Fields extends StrategyFields>(
  experience: ClubExperience<Fields>,
): ClubExperience<Fields> {
  const { terms } = modelFor(experience);
  checked(["slots"], (check) => {
    for (const [index, tactic] of experience.slots.entries()) {
      if (tactic) inspectTactic(tactic, terms, check.at(index));
    }
  });
  return experience;
}
