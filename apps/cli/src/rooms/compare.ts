import { basename } from "node:path";
import { type RoomOdds, roomOdds, type SpawnTable, type Spread } from "@oddsmith/room-spawner";
import { cryptTable, formatMean, formatOdds } from "@oddsmith/samples/rooms";
import { describeAccuracy } from "../prediction.js";
import { bar, table, wrap } from "../terminal/layout.js";
import { report } from "../terminal/output.js";
import { bold, dim, type Line } from "../terminal/text.js";
import { namedOdds } from "./draw-odds.js";
import { type OddsFlags, playsOf, predicting, subjectOf } from "./predicting.js";
import { CLASSIC, readTableFile } from "./table-file.js";

type Side = RoomOdds & { readonly table: string };

/** `oddsmith rooms compare`. */
export function compare(
  first: string | undefined,
  second: string | undefined,
  flags: OddsFlags,
): void {
  const [beforeFile = CLASSIC, afterFile] =
    second === undefined ? [CLASSIC, first] : [first, second];
  const was = readTableFile(beforeFile);
  const now = afterFile === undefined ? cryptTable : readTableFile(afterFile);
  const before = sideOf(beforeFile, was, now, flags);
  const after = sideOf(afterFile ?? "crypt", now, was, flags);
  report(flags, { before, after }, () => drawComparison(before, after));
}

/** A var that only the other table has is not set in this one. */
function sideOf(name: string, own: SpawnTable, other: SpawnTable, flags: OddsFlags): Side {
  const has = ({ vars = {} }: SpawnTable, key: string): boolean => Object.hasOwn(vars, key);
  const set = new Map([...(flags.set ?? [])].filter(([key]) => has(own, key) || !has(other, key)));
  return {
    table: name,
    ...predicting(own, { ...flags, set }, (options) => roomOdds(own, options)),
  };
}

function drawComparison(before: Side, after: Side): Line[] {
  const [was, now] = [namedOdds(before), namedOdds(after)];
  const longest = Math.max(...[...was.values(), ...now.values()].map(({ mean }) => mean));
  const cells = (spread: Spread | undefined): Line[] =>
    spread ? [formatMean(spread), bar(spread.mean / longest, 12)] : [dim("none"), ""];
  const means = [...new Set([...was.keys(), ...now.keys()])].map((name) => [
    name,
    ...cells(was.get(name)),
    ...cells(now.get(name)),
    signed((now.get(name)?.mean ?? 0) - (was.get(name)?.mean ?? 0), 2),
  ]);
  const total = (label: string, field: "count" | "cost"): Line[] => {
    const change = signed(after[field].mean - before[field].mean, 2);
    return [bold(label), formatMean(before[field]), "", formatMean(after[field]), "", change];
  };
  const chance = (label: string, field: "capHitChance" | "shortChance"): Line[] => {
    const [from, to] = [formatOdds(before[field], before), formatOdds(after[field], after)];
    return [bold(label), from, "", to, "", signed((after[field] - before[field]) * 100, 1)];
  };
  const rows = [
    [
      dim(before.rooms === 1 ? "Mean per room" : "Mean per run"),
      "",
      bold(basename(before.table)),
      "",
      bold(basename(after.table)),
      dim("Change"),
    ],
    ...means,
    total("Enemies in all", "count"),
    total("Total cost", "cost"),
    chance("A cap blocks", "capHitChance"),
    chance("Left short", "shortChance"),
  ];
  return [
    ...table(rows, "lrlrlr"),
    "",
    dim(`For ${subjectOf(before)}, before placement. Chances change in percentage points.`),
    ...[before, after].flatMap((side) =>
      wrap(`${side.table}: ${describeAccuracy(side, playsOf(side))}`).map(dim),
    ),
  ];
}

function signed(change: number, decimals: number): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return change.toLocaleString("en", { signDisplay: "exceptZero", ...digits });
}
