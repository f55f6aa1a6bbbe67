// A save may hold fields of the game's own. Where a later version gave such a name a meaning, the
// field moves into `ownFields`, on the same object.
import { hasOwn, isRecord } from "@oddsmith/validation";
import { FORMAT, TRAITS, VERSION } from "./schema.js";

type Fields = Record<string, unknown>;

/** The names that each version gave a meaning to, on the battle itself. */
const ADDED_IN_2 = ["initiative", "order"];
const ADDED_IN_3 = [
  "statuses",
  "formulas",
  "waves",
  "wave",
  "simultaneous",
  "plans",
  "atStart",
  "supplies",
];

/** A save of version 1 or 2 as one of version 3. Anything else is returned as it is. */
export function migrate(save: unknown): unknown {
  if (!isRecord(save) || save.format !== FORMAT) return save;
  if (save.version === 1) return toVersion3(toVersion2(save));
  return save.version === 2 ? toVersion3(save) : save;
}

function toVersion2(save: Fields): Fields {
  const migrateMember = (member: Fields, added: readonly string[]): Fields => {
    // Version 1 did not check all of these, so one that does not fit is the game's own.
    const misfits = Object.keys(TRAITS).filter(
      (key) => !TRAITS[key]?.safeParse(member[key]).success,
    );
    return setAside(member, ["moves", "moveState", ...added, ...misfits]);
  };
  return {
    // Both lists at once, so that a field is not set aside inside another that was.
    ...setAside(save, [...ADDED_IN_2, ...ADDED_IN_3]),
    players: mapRecords(save.players, (player) => migrateMember(player, [])),
    enemies: mapRecords(save.enemies, (enemy) => migrateMember(enemy, ["profile"])),
  };
}

function toVersion3(save: Fields): Fields {
  const migrateMember = (member: Fields): Fields => {
    const { monster } = member;
    if (!isRecord(monster) || !monster.buffs) return member;
    const buffs = mapRecords(monster.buffs, (buff) => setAside(buff, ["endsAfterTurn"]));
    return { ...member, monster: { ...monster, buffs } };
  };
  return {
    ...setAside(save, ADDED_IN_3),
    version: VERSION,
    players: mapRecords(save.players, migrateMember),
    enemies: mapRecords(save.enemies, migrateMember),
  };
}

/** Whatever is not a list of objects is left for the schema to refuse. */
function mapRecords(list: unknown, change: (fields: Fields) => Fields): unknown {
  return Array.isArray(list) ? list.map((each) => (isRecord(each) ? change(each) : each)) : list;
}

function setAside(fields: Fields, names: readonly string[]): Fields {
  if (!names.some((name) => hasOwn(fields, name))) return fields;
  const isTaken = ([key]: [string, unknown]): boolean => key === "ownFields" || names.includes(key);
  const entries = Object.entries(fields);
  const kept = Object.fromEntries(entries.filter((entry) => !isTaken(entry)));
  return { ...kept, ownFields: Object.fromEntries(entries.filter(isTaken)) };
}
