import type { Command } from "commander";
import { type JsonOption, jsonOption, type SeedOption, seedOption } from "./options.js";
import { indent } from "./terminal/layout.js";
import { report } from "./terminal/output.js";
import { bold, cyan, dim, type Line } from "./terminal/text.js";
import type { TourStop } from "./tour-stop.js";

const STOPS: readonly ((seed: string) => TourStop | Promise<TourStop>)[] = [
  async (seed) => (await import("./combat/tour.js")).combatStop(seed),
  async (seed) => (await import("./rooms/tour.js")).roomsStop(seed),
  async () => (await import("./tactics/club/tour.js")).familiarityStop(),
  async () => (await import("./tactics/analyze/tour.js")).diagnosisStop(),
  async (seed) => (await import("./book/tour.js")).bookStop(seed),
];

/** Adds the tour, which is what `oddsmith` runs when it is given no command. */
export function addTourCommand(program: Command): void {
  program
    .command("tour")
    .description("run each mechanic once (the default)")
    .addOption(seedOption().default("1", "1"))
    .addOption(jsonOption())
    .action(async (options: SeedOption & JsonOption) => {
      const { seed } = options;
      const stops = await Promise.all(STOPS.map((visit) => visit(seed)));
      const results = Object.fromEntries(stops.map((stop) => [stop.package, stop.result]));
      report(options, { seed, ...results }, () => drawTour(stops, seed));
    });
}

function drawTour(stops: readonly TourStop[], seed: string): Line[] {
  const launcher = process.env.npm_package_name === "oddsmith" ? "npm start --" : "oddsmith";
  const drawStop = (stop: TourStop): Line[] => [
    "",
    [bold(stop.package), dim(`  ${stop.headline}`)],
    ...indent([...stop.lines, [dim("Try: "), cyan(`${launcher} ${stop.next}`)]]),
  ];
  return [
    [
      bold("Oddsmith"),
      ": game mechanics that you can run, explain and predict.",
      dim(` Seed ${seed}.`),
    ],
    ...stops.flatMap(drawStop),
  ];
}
