import type { Name, Names } from "@oddsmith/formula";
import { failWrongType, isRecord, OddsmithError, own, unknownName } from "@oddsmith/validation";
import type { Vars } from "../table/definition.js";
import type { SpawnTable } from "../table/types.js";
import type { Scope } from "./rules.js";

const KINDS: Readonly<Record<string, string>> = {
  number: "a number",
  boolean: "true or false",
  string: "text",
};

/** The rooms in a row, just before this one, that had none of a type. */
function sinceOf({ since, room }: Omit<Scope, "vars">, type: string): number {
  return own(since, type) ?? room - 1;
}

/** All that a table's formulas may read. */
export function namesOf({ vars = {}, types, groups }: SpawnTable): Names<Scope> {
  const names = new Map<string, Name<Scope>>([["room", ({ room }) => room]]);
  for (const [name, value] of Object.entries(vars)) {
    const text = (scope: Scope): string => scope.vars[name] as string;
    names.set(name, typeof value === "string" ? { text } : (scope) => Number(scope.vars[name]));
  }
  for (const name of Object.keys(types)) {
    names.set(`since.${name}`, (scope) => sinceOf(scope, name));
  }
  for (const name of Object.keys(groups)) {
    const members = Object.keys(types).filter((type) => types[type]?.groups.includes(name));
    names.set(`since.${name}`, (scope) =>
      members.reduce((least, type) => Math.min(least, sinceOf(scope, type)), Infinity),
    );
  }
  return names;
}

const NO_VARS: Vars = {};

/** A table's vars, with those of one call in place of the defaults. */
export function varsOf({ vars = NO_VARS }: SpawnTable, given: Vars | undefined): Vars {
  if (given === undefined) return vars;
  if (!isRecord(given)) failWrongType(["vars"], "an object of vars", given);
  for (const name of Object.keys(given)) {
    const kind = typeof own(vars, name);
    const value = given[name];
    if (kind === "undefined") {
      const known = Object.keys(vars);
      throw new OddsmithError([unknownName("unknown_var", ["vars", name], "var", name, known)]);
    }
    if (typeof value !== kind || (kind === "number" && !Number.isFinite(value))) {
      failWrongType(["vars", name], KINDS[kind] ?? kind, value);
    }
  }
  return { ...vars, ...given };
}

/** The scope of a run's first room. */
export function firstScope(vars: Vars): Scope {
  return { vars, room: 1, since: {} };
}
