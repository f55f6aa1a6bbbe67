import {
  describeValue,
  hasOwn,
  isRecord,
  own,
  type Path,
  PROBLEM_LIMIT,
  type Problem,
  unknownName,
} from "@oddsmith/validation";
import { NAME_LIMIT } from "../limits.js";
import type { SpawnTable } from "./types.js";

export const RESERVED_STATS: readonly string[] = ["type", "dead", "x", "y"];
const HEALTH_STATS = ["health", "maxHealth"];

const WORD = /^[\p{L}_$][\p{L}\d_$]*$/u;
/** What a formula already reads as something else. */
const FORMULA_WORD = /^(room|since|and|or|not|true|false|null|this|d\d+)$/i;

function entriesOf(value: unknown): [string, unknown][] {
  return isRecord(value) ? Object.entries(value) : [];
}

/** The names that a table has once it is merged with its base. */
function namesIn(inherited: unknown, written: unknown): Set<string> {
  if (written === null) return new Set();
  const merged = new Map([...entriesOf(inherited), ...entriesOf(written)]);
  return new Set([...merged.keys()].filter((name) => merged.get(name) !== null));
}

/** Faults in names and stats. It reads unchecked input, so they are reported with all the rest. */
export function nameProblems(written: unknown, base: SpawnTable | undefined): Problem[] {
  if (!isRecord(written)) return [];
  const types = namesIn(base?.types, written.types);
  const groups = namesIn(base?.groups, written.groups);
  const pools = namesIn(base?.pools, written.pools);
  const vars = namesIn(base?.vars, written.vars);
  if ([types, groups, pools, vars].some(({ size }) => size > NAME_LIMIT)) {
    const message = "A table holds at most 50,000 each of types, groups, pools and vars.";
    return [{ code: "limit_exceeded", path: [], message }];
  }
  const unknownNames = unknownNameFinder();
  const shared = [...groups].filter((name) => types.has(name));
  return [
    ...[...vars].flatMap(varProblems),
    ...unknownNames(written.pool, ["pool"], "pool", pools),
    ...unknownNames(written.draw, ["draw"], "pool", pools),
    ...entriesOf(written.pools).flatMap(([name, pool]) => {
      const entries = isRecord(pool) && Array.isArray(pool.entries) ? pool.entries : [];
      return entries.flatMap((entry, index) => {
        const path = ["pools", name, "entries", index];
        return [
          ...unknownNames(entry?.spawn, [...path, "spawn"], "type", types),
          ...unknownNames(entry?.pool, [...path, "pool"], "pool", pools),
        ];
      });
    }),
    ...entriesOf(written.types).flatMap(([name, type]) => {
      if (!isRecord(type)) return [];
      const inherited = own(base?.types ?? {}, name)?.stats ?? {};
      return [
        ...unknownNames(type.groups, ["types", name, "groups"], "group", groups),
        ...unknownNames(type.replacements, ["types", name, "replacements"], "type", types),
        ...entriesOf(type.stats).flatMap(([stat, value]) =>
          statProblems(name, stat, value, hasOwn(inherited, stat)),
        ),
      ];
    }),
    ...shared.map((name) => ({
      code: "duplicate_id",
      path: ["groups", name],
      message: `${describeValue(name)} names both a type and a group. Rename one of them.`,
    })),
  ];
}

/** The names in a list, in the keys of a record or standing alone, each with its path. */
function* mentionsIn(value: unknown, path: Path): Generator<[unknown, Path]> {
  if (Array.isArray(value)) for (const [at, name] of value.entries()) yield [name, [...path, at]];
  else if (isRecord(value)) for (const name of Object.keys(value)) yield [name, [...path, name]];
  else yield [value, path];
}

/** Returns a function that lists unknown names, until it has found more than an error shows. */
function unknownNameFinder() {
  let found = 0;
  return (value: unknown, path: Path, noun: string, known: Set<string>): Problem[] => {
    const problems: Problem[] = [];
    for (const [name, place] of mentionsIn(value, path)) {
      if (typeof name !== "string" || known.has(name)) continue;
      if (found++ > PROBLEM_LIMIT) break;
      const problem = unknownName(`unknown_${noun}`, place, noun, name, known);
      const advice = known.size > 0 ? "" : ` Declare it in the table's "${noun}s".`;
      problems.push({ ...problem, message: problem.message + advice });
    }
    return problems;
  };
}

export function isVarName(name: string): boolean {
  return WORD.test(name) && !FORMULA_WORD.test(name);
}

function varProblems(name: string): Problem[] {
  if (isVarName(name)) return [];
  const message = `A formula could not read a var named ${describeValue(name)}. Use another word.`;
  return [{ code: "invalid_value", path: ["vars", name], message }];
}

function statProblems(type: string, stat: string, value: unknown, isInherited: boolean): Problem[] {
  const path = ["types", type, "stats", stat];
  if (RESERVED_STATS.includes(stat)) {
    const message = `The spawner sets "${stat}" on each enemy. Give this stat another name.`;
    return [{ code: "reserved_stat", path, message }];
  }
  if (HEALTH_STATS.includes(stat) && !Number.isFinite(value) && !(value === null && isInherited)) {
    const message = `Expected a number, found ${describeValue(value)}.`;
    return [{ code: "wrong_type", path, message }];
  }
  return [];
}
