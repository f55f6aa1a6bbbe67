import { loadSquad, type Squad, selectTeam } from "@oddsmith/tactics-diagnosis/squad";
import { type ClubExperience, loadExperience } from "@oddsmith/tactics-familiarity";
import { failIfAny, isOddsmithError, type Problem } from "@oddsmith/validation";
import { toDraft } from "../draft.js";

function problemsInSlot({ slots, settings }: ClubExperience, index: number): Problem[] {
  try {
    if (slots[index]) toDraft(slots[index], settings.fields);
    return [];
  } catch (error) {
    if (!isOddsmithError(error)) throw error;
    return error.problems.map((fault) => ({ ...fault, path: ["slots", index, ...fault.path] }));
  }
}

/** Familiarity does not look at roles and players, so those are checked as well. */
export function loadClub(save: unknown): ClubExperience {
  const club = loadExperience(save);
  failIfAny(club.slots.flatMap((_, index) => problemsInSlot(club, index)));
  return club;
}

export function loadTeam(file: unknown): Squad {
  return selectTeam(loadSquad(file));
}
