// A game's monsters have fields of their own, so an unknown key cannot simply be an error. One that
// looks like a slip for an absent field is an error, and the rest are listed.
import {
  foldName,
  isRecord,
  nearestName,
  own,
  type Path,
  type Problem,
  unknownName,
} from "@oddsmith/validation";
import type { core } from "zod/mini";

export interface ForeignField {
  readonly path: Path;
  readonly key: string;
  /** The fields that the key's object could have, and does not. */
  readonly absent: readonly string[];
}

/** Stats such as `dex` and `def` are too short to tell a slip from another word. */
const SHORT_KEY = 3;

export function findForeign(schema: core.$ZodType, value: unknown, path: Path): ForeignField[] {
  const { def } = (schema as core.$ZodTypes)._zod;
  if (def.type === "optional" || def.type === "nullable") {
    return findForeign(def.innerType, value, path);
  }
  if (def.type === "array" && Array.isArray(value)) {
    return value.flatMap((item, index) => findForeign(def.element, item, [...path, index]));
  }
  if (def.type !== "object" || !isRecord(value)) return [];
  const isStrict = def.catchall?._zod.def.type === "never";
  const absent = Object.keys(def.shape).filter((key) => !(key in value));
  return Object.keys(value).flatMap((key) => {
    const field = own<core.$ZodType>(def.shape, key);
    if (field) return findForeign(field, value[key], [...path, key]);
    return isStrict ? [] : [{ path: [...path, key], key, absent }];
  });
}

/** Whether `key` looks like a slip for one of `names`, and not like a word of its own. */
export function isSlip(key: string, names: readonly string[]): boolean {
  const typed = foldName(key);
  if (key.length <= SHORT_KEY) return names.some((name) => foldName(name) === typed);
  // Slips seldom touch the first letter, which tells `kills` from `skills` and `side` from `line`.
  const alike = names.filter((name) => foldName(name)[0] === typed[0]);
  return nearestName(key, alike) !== undefined;
}

/** The likely misspellings among the keys that `schema` does not know, and all such keys. */
export function foreignFields(
  schema: core.$ZodType,
  value: unknown,
): { slips: Problem[]; keys: string[] } {
  const fields = findForeign(schema, value, []);
  const slips = fields
    .filter(({ key, absent }) => isSlip(key, absent))
    .map(({ path, key, absent }) => unknownName("unknown_field", path, "field", key, absent));
  return { slips, keys: [...new Set(fields.map(({ key }) => key))] };
}
