import { basename } from "node:path";
import { type OddsOptions, type RoomOdds, roomOdds, type Spread } from "@oddsmith/room-spawner";
import { cryptTable } from "@oddsmith/samples/rooms";
import type { JsonOption } from "../options.js";
import { bar, table } from "../terminal/layout.js";
import { report } from "../terminal/output.js";
import { bold, dim, type Line } from "../terminal/text.js";
import { describeMethod, formatMean, formatOdds } from "./draw-odds.js";
import { CLASSIC, readTableFile } from "./table-file.js";

type Side = RoomOdds & { readonly table: string };

/** `oddsmith rooms compare`. */
export function compare(
  first: string | undefined,
  second: string | undefined,
  options: JsonOption & OddsOptions,
): void {
  const { json, ...limits } = options;
  const sideOf = (name: string, spawnTable = readTableFile(name)): Side => ({
    table: name,
    ...roomOdds(spawnTable, limits),
  });
  const [beforeFile = CLASSIC, afterFile] =
    second === undefined ? [CLASSIC, first] : [first, second];
  const before = sideOf(beforeFile);
  const after = afterFile === undefined ? sideOf("crypt", cryptTable) : sideOf(afterFile);
  report({ json }, { before, after }, () => drawComparison(before, after));
}

function drawComparison(before: Side, after: Side): Line[] {
  const [was, now] = [spreadsOf(before), spreadsOf(after)];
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
      dim("Mean per room"),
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
    dim("For new rooms, before placement. Chances change in percentage points."),
    ...[before, after].map((side) => dim(`${side.table}: ${describeMethod(side)}.`)),
  ];
}

function spreadsOf({ types, groups }: RoomOdds): Map<string, Spread> {
  return new Map([...Object.entries(types), ...Object.entries(groups)]);
}

function signed(change: number, decimals: number): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return change.toLocaleString("en", { signDisplay: "exceptZero", ...digits });
}
