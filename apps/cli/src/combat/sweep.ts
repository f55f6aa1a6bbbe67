import { formatChance } from "@oddsmith/chance";
import { type Party, type SweepPoint, sweepShares } from "@oddsmith/combat-ai";
import { type FightPoint, sweepFight } from "@oddsmith/combat-ai/fight";
import type { Command } from "commander";
import { integerBetween } from "../options.js";
import { percent } from "../prediction.js";
import { bar, pageWidth, table } from "../terminal/layout.js";
import { report } from "../terminal/output.js";
import { withProgress } from "../terminal/progress.js";
import { bold, dim, type Line, widthOf } from "../terminal/text.js";
import { counted } from "../terminal/wording.js";
import { drawAccuracy } from "./draw-fight.js";
import { drawMethod } from "./draw-shares.js";
import { fightOptions } from "./fight.js";
import {
  battleKnob,
  type KnobOptions,
  knobCommand,
  parseKnob,
  shareOptions,
} from "./run-options.js";
import { type OpenBattle, readEither } from "./subject.js";

interface SweepOptions extends KnobOptions {
  readonly points: number;
}

const EXAMPLES = `
Examples:
  oddsmith combat sweep ogre.yaml --vary ogre.atk
  oddsmith combat sweep party.json --vary tank.def --from 10 --to 30
  oddsmith combat sweep --vary focusPenalty --attacks 6`;

function formatValue(value: number): string {
  return String(Number(value.toPrecision(6)));
}

/** A row for each value and a column for each target, with bars if the page has room for them. */
function drawSweep(points: readonly SweepPoint[], vary: string): Line[] {
  const ids = Object.keys(points[0]?.shares ?? {});
  const layOut = (cell: (share: number) => Line, alignment: string): Line[] => {
    const rows = points.map(({ value, shares }) => [
      formatValue(value),
      ...Object.values(shares).map(cell),
    ]);
    return table([[vary, ...ids].map(dim), ...rows], `r${alignment.repeat(ids.length)}`);
  };
  const withBars = layOut((share) => [formatChance(share).padStart(6), " ", bar(share, 8)], "l");
  const fits = withBars.every((line) => widthOf(line) <= pageWidth());
  return fits ? withBars : layOut((share) => formatChance(share), "r");
}

function sweepParty({ targets, targeting, focus }: Party, options: SweepOptions): void {
  const { attacks, seed, from, to, vary = `${targets[0]?.playerId ?? ""}.def` } = options;
  const range = { vary: parseKnob(vary), from, to, points: options.points };
  const points = withProgress(
    (onProgress) =>
      sweepShares(targets, targeting, { ...shareOptions(options), ...range, focus, onProgress }),
    "values",
  );
  report(options, { vary, attacks, seed, points }, () => [
    bold(`Share of ${counted(attacks, "attack")}, by ${vary}`),
    "",
    ...drawSweep(points, vary),
    "",
    ...drawMethod(points, seed),
  ]);
}

function drawFights(points: readonly FightPoint[], vary: string): Line[] {
  const rows = points.map((point) => [
    formatValue(point.value),
    bar(point.outcomes.won, 30, "green"),
    percent(point.outcomes.won, point),
    point.rounds.mean?.toFixed(1) ?? "",
    dim(point.method === "exact" ? "" : `±${(point.errorBound * 100).toPrecision(2)} points`),
  ]);
  const sampled = points.find(({ method }) => method === "sampled");
  return [
    ...table([[vary, "", "won", "rounds", ""].map(dim), ...rows], "rlrrl"),
    "",
    ...(sampled ? drawAccuracy(sampled) : [dim("Exact.")]),
  ];
}

function sweepBattle(battle: OpenBattle, options: SweepOptions): void {
  const { policy, seed, from, to } = options;
  const { name: vary, knob } = battleKnob(battle, options.vary);
  const settings = {
    ...fightOptions(battle, options),
    vary: knob,
    from,
    to,
    points: options.points,
  };
  const points = withProgress(
    (onProgress) => battle.about(() => sweepFight(battle.definition, { ...settings, onProgress })),
    "values",
  );
  report(options, { vary, policy, seed, points }, () => [
    bold(`The chance of a win, by ${vary}`),
    "",
    ...drawFights(points, vary),
  ]);
}

export function addSweepCommand(combat: Command): void {
  knobCommand(combat, "sweep")
    .description("how a battle's chance of a win, or a party's shares, move with one number")
    .option("--points <n>", "how many values to try", integerBetween(2, 1001), 11)
    .addHelpText("after", EXAMPLES)
    .action(async (file: string | undefined, options: SweepOptions, command: Command) => {
      const { party, battle } = await readEither(file, command);
      if (party) sweepParty(party, options);
      else sweepBattle(battle, options);
    });
}
