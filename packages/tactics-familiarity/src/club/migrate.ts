import {
  type Cell,
  checked,
  checkPlayer,
  checkRole,
  compareCells,
  spreadCells,
  type Tactic,
  type Terms,
  termsOf,
} from "@oddsmith/tactic";
import { isOddsmithError, isRecord, type Path, setOwn } from "@oddsmith/validation";
import { keyOf } from "../model/features.js";
import { type ClubExperience, VERSION } from "./experience.js";

const SHAPE_KEY = keyOf("formation", "shape", "");

function isValid(key: string, value: unknown, terms: Terms): boolean {
  try {
    if (key === "role") checked([], (check) => checkRole(value, terms.roles, check));
    if (key === "player" && value != null) checked([], (check) => checkPlayer(value, terms, check));
    return true;
  } catch (error) {
    if (!isOddsmithError(error)) throw error;
    return false;
  }
}

/**
 * Version 1 stored any role and any player unchecked. A role's unknown name becomes a role of the
 * club's own, with neutral axes. Anything else that is not valid moves from its slot to `setAside`.
 */
function repairSlots(club: ClubExperience): ClubExperience {
  const terms = termsOf(club.settings);
  const ownRoles = { ...club.settings.roles };
  const setAside: { path: Path; value: unknown }[] = [];
  const repair = (slot: unknown, path: Path): unknown => {
    if (!isRecord(slot)) return slot;
    const kept = { ...slot };
    for (const [key, value] of Object.entries(slot)) {
      if (isValid(key, value, terms)) continue;
      if (key === "role" && typeof value === "string") setOwn(ownRoles, value, {});
      else {
        setAside.push({ path: [...path, key], value });
        delete kept[key];
      }
    }
    return kept;
  };
  const slots = club.slots.map((tactic, index) => {
    if (!Array.isArray(tactic?.formation)) return tactic;
    const formation = tactic.formation.map((slot, at) =>
      repair(slot, ["slots", index, "formation", at]),
    );
    return { ...tactic, formation } as Tactic;
  });
  const hasOwnRoles = Object.keys(ownRoles).length > 0;
  const settings = hasOwnRoles ? { ...club.settings, roles: ownRoles } : club.settings;
  return { ...club, settings, slots, ...(setAside.length > 0 && { setAside }) };
}

/**
 * `CB, CB` was once a shape of its own, and is now spread to `LCB, RCB`. What a club learned in
 * such a shape moves to the spread one, and to the cells that it gains.
 */
function spreadShapes(club: ClubExperience): ClubExperience {
  const exposure = { ...club.exposure };
  const credit = (key: string, matches: number): void => {
    exposure[key] = (exposure[key] ?? 0) + matches;
  };
  for (const [key, matches] of Object.entries(club.exposure)) {
    if (!key.startsWith(SHAPE_KEY)) continue;
    const written = key.slice(SHAPE_KEY.length).split("-") as Cell[];
    const cells = spreadCells(written).sort(compareCells);
    const gained = cells.filter((cell) => !written.includes(cell));
    if (gained.length === 0) continue;
    delete exposure[key];
    credit(SHAPE_KEY + cells.join("-"), matches);
    for (const cell of gained) credit(keyOf("formation", "cell", cell), matches);
  }
  return { ...club, exposure };
}

/** Brings a save that has passed the schema up to this version. */
export function migrate(save: ClubExperience): ClubExperience {
  const club = save.version === VERSION ? save : repairSlots(save);
  return { ...spreadShapes(club), version: VERSION };
}
