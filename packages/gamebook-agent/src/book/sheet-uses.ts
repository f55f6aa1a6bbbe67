import { isRecord, type Path } from "@oddsmith/validation";
import { FULL_HEALTH } from "./default-rules.js";
import type { Fields, Visitor } from "./walk.js";

const HEADER_KEYS = ["characteristics", "skills", "luck", "magic_points", "spells", "occupations"];
const MOVE_KEYS = ["roll", "luck_roll", "opposed_roll", "set-occupation", "paths"];
const TEST_KEYS = ["spell", "occupation", "skill", "characteristic", "resource"];
const SHEET_ACTION = /_(?:damage|luck|magic|skill|characteristic|bonus|penalty)$|occupation$/;

/** Calls `found` for each part of a header, and of the pages walked, that needs the built-in sheet. */
export function sheetUses(header: Fields, found: (path: Path) => void): Visitor {
  const findAny = (keys: readonly string[], fields: Fields, path: Path): void => {
    for (const key of keys) if (fields[key] !== undefined) found([...path, key]);
  };
  findAny(HEADER_KEYS, header, []);
  return {
    move: (move, path) => findAny(MOVE_KEYS, move, path),
    effect({ action }, path) {
      if (SHEET_ACTION.test(String(action))) found([...path, "action"]);
    },
    condition(condition, path) {
      if (isRecord(condition)) findAny(TEST_KEYS, condition, path);
      else if (condition === FULL_HEALTH && header.sheet !== false) found(path);
    },
  };
}
