import type { CapOdds, Prediction, RoomOdds, Spread, TypeOdds } from "@oddsmith/room-spawner";
import { binLabel, binsOf, formatMean, formatOdds } from "@oddsmith/samples/rooms";
import { own } from "@oddsmith/validation";
import { bar, table, wrap } from "../terminal/layout.js";
import { bold, dim, type Line } from "../terminal/text.js";
import { playsOf } from "./predicting.js";

const MOST_BARS = 12;

/** The odds of the types, then of the groups. */
export function namedOdds({ types, groups }: RoomOdds): Map<string, TypeOdds> {
  return new Map([...Object.entries(types), ...Object.entries(groups)]);
}

/** A heading, and a bar for each value that can occur. */
function drawSpread(title: Line, spread: Spread, prediction: Prediction): Line[] {
  const rows = binsOf(spread.distribution, MOST_BARS)
    .filter(({ chance }) => chance > 0)
    .map((bin) => [
      binLabel(bin).padStart(5),
      formatOdds(bin.chance, prediction).padStart(6),
      bar(bin.chance, 40),
    ]);
  return [[title, dim(`  mean ${formatMean(spread)}`)], ...table(rows, "rr")];
}

function drawWaits(odds: RoomOdds): Line[] {
  const whole = (rooms: number | null): Line =>
    rooms === null ? dim(`>${odds.rooms.toLocaleString("en")}`) : rooms.toLocaleString("en");
  const waits = [...namedOdds(odds)].flatMap(([name, { atLeastOne, wait }]) =>
    wait ? [{ name, atLeastOne, ...wait }] : [],
  );
  if (waits.length === 0) return [];
  const rows = waits.map(({ name, atLeastOne, mean, meanErrorBound, p50, p90, p99 }) => [
    name,
    formatOdds(atLeastOne, odds),
    mean === null ? dim("?") : formatMean({ mean, meanErrorBound }),
    ...[p50, p90, p99].map(whole),
  ]);
  const header = ["At least one", "Mean wait", "50% by", "90% by", "99% by"].map(dim);
  const unknown = "A mean of ? is endless, or needs a longer run to tell: raise --rooms.";
  return [
    "",
    bold("The wait for the first, in rooms"),
    ...table([["", ...header], ...rows], "lrrrrr"),
    ...(waits.some(({ mean }) => mean === null) ? wrap(unknown).map(dim) : []),
  ];
}

/** Every figure of a table's odds. */
export function drawOdds(odds: RoomOdds): Line[] {
  const noteOn = (noun: string, cap: CapOdds | undefined): string =>
    cap ? `  ${noun} ${cap.limit}, blocks in ${formatOdds(cap.chance, odds)}` : "";
  const drawNamed = ([name, spread]: [string, Spread]): Line[] => {
    const notes = [noteOn("cap", own(odds.caps, name)), noteOn("runCap", own(odds.runCaps, name))];
    return drawSpread([bold(name), notes], spread, odds);
  };
  const share = (chance: number): Line => [bold(formatOdds(chance, odds)), ` of ${playsOf(odds)}.`];
  const hasCaps = Object.keys({ ...odds.caps, ...odds.runCaps }).length > 0;
  const costsDiffer = odds.cost.distribution.join() !== odds.count.distribution.join();
  const notes = [
    ...(hasCaps ? [["A cap blocks a spawn in ", share(odds.capHitChance)]] : []),
    ...(odds.shortChance > 0 ? [["A place stays empty in ", share(odds.shortChance)]] : []),
  ];
  return [
    ...[...namedOdds(odds)].flatMap(drawNamed),
    "",
    ...drawSpread(bold("Enemies in all"), odds.count, odds),
    ...(costsDiffer ? drawSpread(bold("Total cost"), odds.cost, odds) : []),
    ...drawWaits(odds),
    ...(notes.length > 0 ? ["", ...notes] : []),
  ];
}
