import { familiarityOf, forecastFamiliarity, timeToLevel } from "@oddsmith/tactics-familiarity";
import type { JsonOption } from "../../options.js";
import { indent } from "../../terminal/layout.js";
import { report } from "../../terminal/output.js";
import { bold, dim } from "../../terminal/text.js";
import { counted } from "../../terminal/wording.js";
import { readClubFile } from "../club-file.js";
import { percent } from "./draw.js";
import { plotLevels } from "./plot.js";
import { chooseTactic, labelOf, type TacticOption } from "./tactic-choice.js";

interface RoutineOptions extends JsonOption, TacticOption {
  readonly facility: number;
  readonly restDays: number;
}

export interface CurveOptions extends RoutineOptions {
  readonly matches: number;
  readonly days?: number;
}

export interface TimeOptions extends RoutineOptions {
  readonly level: number;
  readonly axis: "overall" | "formation" | "strategy";
}

/** Runs `tactics club curve`. */
export async function plotCurve(file: string | undefined, options: CurveOptions): Promise<void> {
  const { matches, days, facility, restDays } = options;
  const club = await readClubFile(file);
  const tactic = await chooseTactic(club, options.tactic);
  const label = await labelOf(club, tactic);
  const forecast = forecastFamiliarity(club, tactic, {
    matches,
    trainingDays: days,
    facility,
    restDays,
  });

  const levels = (days ? forecast.trainingDays : forecast.matches).map(({ overall }) => overall);
  const span = days ? counted(days, "training day") : counted(matches, "match", "matches");
  report(options, { clubId: club.clubId, label, ...forecast }, () => [
    [bold(club.clubId), dim(`  familiarity with ${label}`)],
    ...plotLevels(levels, days ? "days" : "matches"),
    `${percent(levels[0] ?? 0)} now, and ${percent(levels.at(-1) ?? 0)} after ${span}.`,
  ]);
}

/** Runs `tactics club time`. */
export async function showTime(file: string | undefined, options: TimeOptions): Promise<void> {
  const { level, axis, facility, restDays } = options;
  const club = await readClubFile(file);
  const tactic = await chooseTactic(club, options.tactic);
  const label = await labelOf(club, tactic);
  const familiarity = familiarityOf(club, tactic);
  const time = timeToLevel(club, tactic, level, { axis, facility, restDays });

  const goal = `${Number((level * 100).toFixed(4))}%`;
  const ways = [
    time.matches === null ? "out of reach by matches" : counted(time.matches, "match", "matches"),
    time.trainingDays === null
      ? "out of reach by training"
      : counted(time.trainingDays, "training day"),
  ];
  const answer =
    time.matches === 0 ? `${goal} is reached already.` : `To reach ${goal}: ${ways.join(", or ")}.`;
  report(options, { clubId: club.clubId, label, axis, level, familiarity, ...time }, () => [
    [bold(club.clubId), dim(`  ${axis} familiarity with ${label}`)],
    ...indent([`${percent(familiarity[axis])} now. ${answer}`]),
  ]);
}
