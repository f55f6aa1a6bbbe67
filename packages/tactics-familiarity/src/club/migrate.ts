// Version 1 stored any role and any player unchecked. Such a club opens with nothing lost.
import { checkPlayer, checkRole, type Tactic, termsOf } from "@oddsmith/tactic";
import { isRecord, type Path, type Problem } from "@oddsmith/validation";
import { type ClubExperience, VERSION } from "./experience.js";

/** A role's unknown name becomes a role of the club's own, with neutral axes. */
function adoptRoles(club: ClubExperience): ClubExperience {
  const { roles } = termsOf(club.settings);
  const slots = club.slots.flatMap((tactic) =>
    Array.isArray(tactic?.formation) ? tactic.formation : [],
  );
  const unknown = slots
    .map((slot): unknown => slot?.role)
    .filter((role) => typeof role === "string" && checkRole(role, roles, [], []) === undefined);
  if (unknown.length === 0) return club;
  const adopted = Object.fromEntries(unknown.map((name) => [name, {}]));
  return { ...club, settings: { ...club.settings, roles: { ...club.settings.roles, ...adopted } } };
}

/** Any other role or player that is not valid moves from its slot to `setAside`. */
function setInvalidAside(club: ClubExperience): ClubExperience {
  const terms = termsOf(club.settings);
  const setAside: { path: Path; value: unknown }[] = [];
  const isValid = (key: string, value: unknown): boolean => {
    const problems: Problem[] = [];
    if (key === "role") checkRole(value, terms.roles, [], problems);
    if (key === "player" && value != null) checkPlayer(value, terms, [], problems);
    return problems.length === 0;
  };
  const clear = (slot: unknown, path: Path): unknown => {
    if (!isRecord(slot)) return slot;
    const kept = { ...slot };
    for (const [key, value] of Object.entries(slot)) {
      if (isValid(key, value)) continue;
      setAside.push({ path: [...path, key], value });
      delete kept[key];
    }
    return kept;
  };
  const slots = club.slots.map((tactic, index) => {
    if (!Array.isArray(tactic?.formation)) return tactic;
    const formation = tactic.formation.map((slot, at) =>
      clear(slot, ["slots", index, "formation", at]),
    );
    return { ...tactic, formation } as Tactic;
  });
  return setAside.length === 0 ? club : { ...club, slots, setAside };
}

/** Brings a save that has passed the schema up to this version. */
export function migrate(save: ClubExperience): ClubExperience {
  if (save.version === VERSION) return save;
  return { ...setInvalidAside(adoptRoles(save)), version: VERSION };
}
