import { loadSquad, type Squad, selectTeam } from "@oddsmith/tactics-diagnosis/squad";
import { type ClubExperience, loadExperience } from "@oddsmith/tactics-familiarity";
import { fail } from "@oddsmith/validation";

/** The page's presets and squads use the built-in fields, attributes and positions. */
export function loadClub(save: unknown): ClubExperience {
  const club = loadExperience(save);
  for (const key of ["builtInFields", "attributes", "positions"] as const) {
    if (club.settings[key] === undefined) continue;
    fail("unknown_field", ["settings", key], "The demo cannot edit a club with this setting.");
  }
  return club;
}

export function loadTeam(file: unknown): Squad {
  return selectTeam(loadSquad(file));
}
