import { formatChance } from "@oddsmith/chance";
import { type SweepPoint, sweepShares } from "@oddsmith/combat-ai";
import type { Command } from "commander";
import { integerBetween } from "../options.js";
import { bar, pageWidth, table } from "../terminal/layout.js";
import { report } from "../terminal/output.js";
import { bold, dim, type Line, widthOf } from "../terminal/text.js";
import { counted } from "../terminal/wording.js";
import { drawMethod } from "./draw-shares.js";
import { readParty } from "./party.js";
import { type KnobOptions, knobCommand, parseKnob, shareOptions } from "./run-options.js";

interface SweepOptions extends KnobOptions {
  readonly points: number;
}

const EXAMPLES = `
Examples:
  oddsmith combat sweep party.json --vary tank.def --from 10 --to 30
  oddsmith combat sweep --vary focusPenalty --attacks 6`;

/** A row for each value and a column for each target, with bars if the page has room for them. */
function drawSweep(points: readonly SweepPoint[], vary: string): Line[] {
  const ids = Object.keys(points[0]?.shares ?? {});
  const layOut = (cell: (share: number) => Line, alignment: string): Line[] => {
    const rows = points.map(({ value, shares }) => [
      String(Number(value.toPrecision(6))),
      ...Object.values(shares).map(cell),
    ]);
    return table([[vary, ...ids].map(dim), ...rows], `r${alignment.repeat(ids.length)}`);
  };
  const withBars = layOut((share) => [formatChance(share).padStart(6), " ", bar(share, 8)], "l");
  const fits = withBars.every((line) => widthOf(line) <= pageWidth());
  return fits ? withBars : layOut((share) => formatChance(share), "r");
}

export function addSweepCommand(combat: Command): void {
  knobCommand(combat, "sweep")
    .description("how the shares move as one stat or setting changes")
    .option("--points <n>", "how many values to try", integerBetween(2, 1001), 11)
    .addHelpText("after", EXAMPLES)
    .action((file: string | undefined, options: SweepOptions) => {
      const { targets, targeting, focus } = readParty(file, options);
      const { attacks, seed, from, to, vary = `${targets[0]?.playerId ?? ""}.def` } = options;
      const points = sweepShares(targets, targeting, {
        ...shareOptions(options),
        focus,
        vary: parseKnob(vary),
        from,
        to,
        points: options.points,
      });
      report(options, { vary, attacks, seed, points }, () => [
        bold(`Share of ${counted(attacks, "attack")}, by ${vary}`),
        "",
        ...drawSweep(points, vary),
        "",
        ...drawMethod(points, seed),
      ]);
    });
}
