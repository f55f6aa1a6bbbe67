// A save may hold fields of the game's own. Where a later version gave such a name a meaning, the
// field moves into `ownFields`, on the same object.
import { hasOwn, isRecord } from "@oddsmith/validation";
import { FORMAT, TRAITS, VERSION } from "./schema.js";

type Fields = Record<string, unknown>;

const ADDED_IN_2 = ["initiative", "order"];
const ADDED_IN_3 = ["statuses", "formulas", "waves", "wave"];

/** A save of version 1 or 2 as one of version 3. Anything else is returned as it is. */
export function migrate(save: unknown): unknown {
  if (!isRecord(save) || save.format !== FORMAT) return save;
  if (save.version === 2) return { ...setAside(save, ADDED_IN_3), version: VERSION };
  if (save.version !== 1) return save;
  return {
    ...setAside(save, [...ADDED_IN_2, ...ADDED_IN_3]),
    version: VERSION,
    players: migrateSide(save.players, ["moves", "moveState"]),
    enemies: migrateSide(save.enemies, ["moves", "moveState", "profile"]),
  };
}

function migrateSide(side: unknown, added: readonly string[]): unknown {
  if (!Array.isArray(side)) return side;
  return side.map((member: unknown) => {
    if (!isRecord(member)) return member;
    // Version 1 did not check all of these, so one that does not fit is the game's own.
    const misfits = Object.keys(TRAITS).filter(
      (key) => !TRAITS[key]?.safeParse(member[key]).success,
    );
    return setAside(member, [...added, ...misfits]);
  });
}

function setAside(fields: Fields, names: readonly string[]): Fields {
  if (!names.some((name) => hasOwn(fields, name))) return fields;
  const isTaken = ([key]: [string, unknown]): boolean => key === "ownFields" || names.includes(key);
  const entries = Object.entries(fields);
  const kept = Object.fromEntries(entries.filter((entry) => !isTaken(entry)));
  return { ...kept, ownFields: Object.fromEntries(entries.filter(isTaken)) };
}
