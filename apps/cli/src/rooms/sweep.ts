import { type SpawnTable, type SweepPoint, sweepOdds } from "@oddsmith/room-spawner";
import { formatMean, mineTable } from "@oddsmith/samples/rooms";
import { UsageError } from "../failure.js";
import { table as layOut, pageWidth } from "../terminal/layout.js";
import { report } from "../terminal/output.js";
import { bold, dim, type Line, widthOf } from "../terminal/text.js";
import { namedOdds } from "./draw-odds.js";
import { drawMethod, type OddsFlags, predicting } from "./predicting.js";
import { readTableFile } from "./table-file.js";
import { describeVars, varsFor } from "./vars.js";

interface SweepFlags extends OddsFlags {
  readonly vary?: string;
  readonly from: number;
  readonly to: number;
  readonly points?: number;
}

const HEIGHTS = "▁▂▃▄▅▆▇█";

/** `oddsmith rooms sweep`. */
export function sweep(file: string | undefined, flags: SweepFlags): void {
  const table = file === undefined ? mineTable : readTableFile(file);
  const { vary = onlyVarOf(table), from, to } = flags;
  const points = predicting(table, flags, (options) =>
    sweepOdds(table, { ...options, vary, from, to, points: flags.points }),
  );
  const others = describeVars(table, varsFor(table, flags.set), vary);
  const leastExact = points.reduce((worst, point) =>
    (point.errorBound - worst.errorBound || point.states - worst.states) > 0 ? point : worst,
  );
  report(flags, { vary, points }, () => [
    bold(`Means of ${file ?? "a sample mine"} by ${vary}${others}`),
    ...drawMethod(leastExact),
    "",
    ...drawMeans(points, vary),
    "",
    ...drawPlot(points, vary),
  ]);
}

function onlyVarOf({ vars = {} }: SpawnTable): string {
  const names = Object.keys(vars).filter((name) => typeof vars[name] === "number");
  if (names.length === 1) return names[0] as string;
  if (names.length === 0) throw new UsageError('The table has no number in its "vars" to vary.');
  throw new UsageError(`Give --vary one of: ${names.join(", ")}.`);
}

function labelOf({ value }: SweepPoint): string {
  return String(Number(value.toPrecision(6)));
}

function columnsOf(points: readonly SweepPoint[]) {
  const named = points.map(namedOdds);
  return [...(named[0]?.keys() ?? [])].map((name) => ({
    name,
    spreads: named.flatMap((odds) => odds.get(name) ?? []),
  }));
}

/** A row for each value, and a column for each type, in as many tables as the page needs. */
function drawMeans(points: readonly SweepPoint[], vary: string): Line[] {
  const all = { name: "In all", spreads: points.map(({ count }) => count) };
  const columns = [...columnsOf(points), all].map(({ name, spreads }) => [
    dim(name),
    ...spreads.map((spread) =>
      spread.mean + spread.meanErrorBound > 0 ? formatMean(spread) : dim("·"),
    ),
  ]);
  const labels = [dim(vary), ...points.map(labelOf)];
  const draw = (shown: readonly Line[][]): Line[] => {
    const rows = labels.map((label, row) => [label, ...shown.map((column) => column[row] ?? "")]);
    return layOut(rows, "r".repeat(shown.length + 1));
  };
  const pages: Line[][][] = [];
  for (const column of columns) {
    const page = pages.at(-1);
    if (page && widthOf(draw([...page, column])[0] ?? "") <= pageWidth()) page.push(column);
    else pages.push([column]);
  }
  return pages.flatMap((page, index) => [...(index > 0 ? [""] : []), ...draw(page)]);
}

/** A line for each type, as tall as its mean is against its own highest. */
function drawPlot(points: readonly SweepPoint[], vary: string): Line[] {
  const columns = columnsOf(points);
  const width = Math.max(pageWidth() - 40, 20);
  const cells = points.length * Math.min(Math.floor(width / points.length), 4) || width;
  const rows = columns.map(({ name, spreads }) => {
    const peak = spreads.reduce((most, spread) => (spread.mean > most.mean ? spread : most));
    const marks = Array.from({ length: cells }, (_, cell) => {
      const mean = spreads[Math.floor((cell * spreads.length) / cells)]?.mean ?? 0;
      return mean > 0 ? HEIGHTS[Math.ceil((mean / peak.mean) * HEIGHTS.length) - 1] : " ";
    });
    const plot: Line = { text: marks.join(""), style: "cyan" };
    return [name, plot, dim(`up to ${formatMean(peak)}`)];
  });
  const [first = "", last = ""] = [points[0], points.at(-1)].map(
    (point) => point && labelOf(point),
  );
  return layOut([
    ...rows,
    [dim(vary), dim(first + last.padStart(Math.max(cells - first.length, last.length + 1)))],
  ]);
}
