import type { SheetValue } from "../engine/engine.js";
import type { Live } from "./reduction/liveness.js";
import type { Machine } from "./run/machine.js";
import type { InkState, InkValue } from "./run/state.js";
import { numberOf } from "./run/values.js";

/** The variables, visits and once-only choices that can still be read, by the author's names. */
export function sheetValuesOf(game: InkState, live: Live, machine: Machine): SheetValue[] {
  const { pages, choices } = machine.outline;
  const visits = new Map(game.visits);
  const values: SheetValue[] = [];
  for (const [name, value] of new Map([...machine.firsts, ...game.variables])) {
    if (live(`variable ${name}`)) values.push(...valuesIn(name, value));
  }
  for (const name of pages.keys()) {
    if (live(`visits ${name}`)) values.push({ kind: "knot", name, value: visits.get(name) ?? 0 });
  }
  for (const [path, { label }] of choices) {
    if (live(`visits ${path}`))
      values.push({ kind: "choice", name: label, value: visits.get(path) ?? 0 });
  }
  if (live("turns")) values.push({ kind: "counter", name: "TURNS()", value: game.turns });
  return values;
}

function valuesIn(name: string, value: InkValue): SheetValue[] {
  const number = numberOf(value);
  if (number === undefined) return [];
  return [{ kind: typeof value === "boolean" ? "flag" : "variable", name, value: number }];
}
