import { formatChance } from "@oddsmith/chance";
import type { Prediction, RoomOdds, Spread } from "@oddsmith/room-spawner";
import { binLabel, binsOf } from "@oddsmith/samples/rooms";
import { bar, table } from "../terminal/layout.js";
import { bold, dim, type Line } from "../terminal/text.js";
import { counted } from "../terminal/wording.js";

const MOST_BARS = 12;

/** How a prediction was made, in a few words. */
export function describeMethod({ method, states, samples, errorBound }: Prediction): string {
  if (method === "exact") return `exact, from ${counted(states, "state")}`;
  const points = (errorBound * 100).toFixed(2);
  return `sampled from ${counted(samples, "room")}, ±${points} points at 95%`;
}

/** A mean, with its error bar if it has one. */
export function formatMean({ mean, meanErrorBound }: Spread): string {
  const figure = mean > 0 && mean < 0.005 ? "<0.01" : mean.toFixed(2);
  return meanErrorBound > 0 ? `${figure} ±${meanErrorBound.toPrecision(1)}` : figure;
}

/** A chance. One that samples never or always met is still not impossible or certain. */
export function formatOdds(chance: number, { method }: Prediction): string {
  const isExtreme = method === "sampled" && (chance === 0 || chance === 1);
  return `${isExtreme ? "≈" : ""}${formatChance(chance)}`;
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

/** Every figure of a table's odds. */
export function drawOdds(odds: RoomOdds): Line[] {
  const caps = new Map(Object.entries(odds.caps));
  const drawNamed = ([name, spread]: [string, Spread]): Line[] => {
    const cap = caps.get(name);
    const note = cap ? `  cap ${cap.limit}, blocks in ${formatOdds(cap.chance, odds)}` : "";
    return drawSpread([bold(name), note], spread, odds);
  };
  const costsDiffer = odds.cost.distribution.join() !== odds.count.distribution.join();
  return [
    ...Object.entries(odds.types).flatMap(drawNamed),
    ...Object.entries(odds.groups).flatMap(drawNamed),
    "",
    ...drawSpread(bold("Enemies in all"), odds.count, odds),
    ...(costsDiffer ? drawSpread(bold("Total cost"), odds.cost, odds) : []),
    "",
    ["A cap blocks a spawn in ", bold(formatOdds(odds.capHitChance, odds)), " of rooms."],
    ...(odds.shortChance > 0
      ? [["The caps leave ", bold(formatOdds(odds.shortChance, odds)), " of rooms short."]]
      : []),
  ];
}
