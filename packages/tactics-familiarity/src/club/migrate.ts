import {
  type Cell,
  checkPlayer,
  checkRole,
  compareCells,
  spreadCells,
  type Tactic,
  termsOf,
} from "@oddsmith/tactic";
import { isRecord, type Path, type Problem } from "@oddsmith/validation";
import { keyOf } from "../model/features.js";
import { type ClubExperience, VERSION } from "./experience.js";

const SHAPE_KEY = keyOf("formation", "shape", "");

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
  // Version 1 stored any role and any player unchecked.
  const checked = save.version === VERSION ? save : setInvalidAside(adoptRoles(save));
  return { ...spreadShapes(checked), version: VERSION };
}
