import type { SpawnTable, Vars } from "@oddsmith/room-spawner";
import { own } from "@oddsmith/validation";

/** `--set`, as it was typed. */
export interface SetOption {
  readonly set?: ReadonlyMap<string, string>;
}

const TRUTHS = new Map([
  ["true", true],
  ["false", false],
]);

/** Reads each value as the kind of its default. One that is not stays text, for the table to refuse. */
export function varsFor({ vars = {} }: SpawnTable, typed: SetOption["set"] = new Map()): Vars {
  const parse = (name: string, text: string): Vars[string] => {
    const kind = typeof own(vars, name);
    if (kind === "boolean") return TRUTHS.get(text.toLowerCase()) ?? text;
    return kind === "number" && Number.isFinite(Number(text)) ? Number(text) : text;
  };
  return Object.fromEntries([...typed].map(([name, text]) => [name, parse(name, text)]));
}

/** All of a table's vars as " at depth=3", or nothing if it has none. */
export function describeVars(table: SpawnTable, given: Vars = {}, except?: string): string {
  const vars = Object.entries({ ...table.vars, ...given }).filter(([name]) => name !== except);
  return vars.length === 0 ? "" : ` at ${vars.map((pair) => pair.join("=")).join(", ")}`;
}
