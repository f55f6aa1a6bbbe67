import { formatChance } from "@oddsmith/chance";
import { describeValue, own, type Problem } from "@oddsmith/validation";
import { type CapRule, type Rules, rulesOf } from "../rule/rules.js";
import type { SpawnTable } from "../table/types.js";
import { roomOdds } from "./room-odds.js";
import type { OddsOptions, RoomOdds } from "./types.js";

/** A fault in a table that loads. An error is a promise that the table cannot keep. */
export interface TableProblem extends Problem {
  readonly severity: "error" | "warning";
}

/** What `checkTable` found, errors first. */
export interface TableCheck {
  readonly problems: TableProblem[];
  /** Errors are always certain. With `sampled`, a warning may describe what is only very rare. */
  readonly method: "exact" | "sampled";
}

/** Finds what a table says in vain: types that never appear, idle caps, broken guarantees. */
export function checkTable(table: SpawnTable, options: OddsOptions = {}): TableCheck {
  const rules = rulesOf(table);
  const odds = roomOdds(table, options);
  const problems = [
    ...brokenGuarantees(rules),
    ...uselessBudget(table, rules),
    ...excessGuarantees(table, rules),
    ...absentTypes(rules, odds),
    ...idleCaps(rules, odds),
    ...shortRooms(odds),
  ];
  return { problems, method: odds.method };
}

function pathOf({ kind, name }: CapRule): string[] {
  return [`${kind}s`, name, "cap"];
}

function scopeOf({ method, samples }: RoomOdds): string {
  return method === "exact" ? "a new room" : `${samples.toLocaleString("en")} sampled rooms`;
}

function brokenGuarantees({ caps, types }: Rules): TableProblem[] {
  return caps.flatMap((cap) => {
    const members = [...types.values()].filter((type) => type.caps.includes(cap));
    const owed = members.reduce((sum, { entry }) => sum + entry.guaranteed, 0);
    if (owed <= cap.limit) return [];
    const clash = `${describeValue(cap.name)} has a cap of ${cap.limit}, and ${owed} guaranteed`;
    const message = `${clash}. The cap wins.`;
    return [{ code: "guarantee_breaks_cap", severity: "error", path: pathOf(cap), message }];
  });
}

function uselessBudget({ budget }: SpawnTable, { draw, guaranteed }: Rules): TableProblem[] {
  if (!budget || budget.min >= draw.cheapest) return [];
  const isNeverEnough = budget.max < draw.cheapest;
  // A low roll leaves no room empty if something is guaranteed.
  if (!isNeverEnough && guaranteed.length > 0) return [];
  const amount = isNeverEnough ? budget.max : budget.min;
  const message = `Nothing fits a budget of ${amount}: the cheapest type costs ${draw.cheapest}.`;
  const severity = isNeverEnough ? "error" : "warning";
  return [{ code: "budget_fits_nothing", severity, path: ["budget"], message }];
}

function excessGuarantees({ budget }: SpawnTable, { amounts, guaranteed }: Rules): TableProblem[] {
  const field = budget ? "budget" : "count";
  const least = amounts.values[0] ?? 0;
  const owed = guaranteed.reduce((sum, { price }) => sum + price, 0);
  if (owed <= least) return [];
  const message = `Guarantees take ${owed} from a ${field} as low as ${least}. They spawn anyway.`;
  return [{ code: "guarantees_overflow", severity: "warning", path: [field], message }];
}

function absentTypes({ types }: Rules, odds: RoomOdds): TableProblem[] {
  const absent = [...types.keys()].filter((name) => own(odds.types, name)?.mean === 0);
  return absent.map((name) => ({
    code: "type_never_appears",
    severity: "warning",
    path: ["types", name],
    message: `${describeValue(name)} never appears in ${scopeOf(odds)}.`,
  }));
}

function idleCaps({ caps }: Rules, odds: RoomOdds): TableProblem[] {
  const idle = caps.filter(({ name }) => own(odds.caps, name)?.chance === 0);
  return idle.map((cap) => ({
    code: "cap_never_binds",
    severity: "warning",
    path: pathOf(cap),
    message: `The cap of ${cap.limit} on ${describeValue(cap.name)} never binds in ${scopeOf(odds)}.`,
  }));
}

function shortRooms({ shortChance, method }: RoomOdds): TableProblem[] {
  if (shortChance === 0) return [];
  const rooms = method === "exact" ? "rooms" : "sampled rooms";
  const message = `The caps leave nothing to spawn in ${formatChance(shortChance)} of ${rooms}.`;
  return [{ code: "room_ends_short", severity: "warning", path: [], message }];
}
