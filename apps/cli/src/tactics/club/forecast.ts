import { familiarityOf, forecastFamiliarity, timeToLevel } from "@oddsmith/tactics-familiarity";
import { indent } from "../../terminal/layout.js";
import { report } from "../../terminal/output.js";
import { readClubFile } from "../club-file.js";
import { heading } from "../draw.js";
import { chooseTactic } from "../tactic-file.js";
import { wordsIn } from "../words.js";
import { plotLevels } from "./plot.js";
import { labelOf, type TacticOptions } from "./summary.js";

interface RoutineOptions extends TacticOptions {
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
export function plotCurve(file: string | undefined, options: CurveOptions): void {
  const { matches, days, facility, restDays } = options;
  const club = readClubFile(file);
  const tactic = chooseTactic(club, options.tactic);
  const label = labelOf(club, tactic);
  const forecast = forecastFamiliarity(club, tactic, {
    matches,
    trainingDays: days,
    facility,
    restDays,
  });

  const levels = (days ? forecast.trainingDays : forecast.matches).map(({ overall }) => overall);
  const { say, percent } = wordsIn(options.lang);
  const span = say(days ? "trainingCount" : "matchCount", { count: days ?? matches });
  report(options, { clubId: club.clubId, label, ...forecast }, () => [
    heading(club.clubId, say("axisWith", { axis: say("overall"), label })),
    ...plotLevels(levels, say(days ? "days" : "matches")),
    say("curve", { now: percent(levels[0] ?? 0), later: percent(levels.at(-1) ?? 0), span }),
  ]);
}

/** Runs `tactics club time`. */
export function showTime(file: string | undefined, options: TimeOptions): void {
  const { level, axis, facility, restDays } = options;
  const club = readClubFile(file);
  const tactic = chooseTactic(club, options.tactic);
  const label = labelOf(club, tactic);
  const familiarity = familiarityOf(club, tactic);
  const time = timeToLevel(club, tactic, level, { axis, facility, restDays });

  const { say, percent } = wordsIn(options.lang);
  const { matches, trainingDays } = time;
  const answer = say(matches === 0 ? "reached" : "toReach", {
    now: percent(familiarity[axis]),
    goal: level.toLocaleString(options.lang, { style: "percent", maximumFractionDigits: 4 }),
    matches: matches === null ? say("notByMatches") : say("matchCount", { count: matches }),
    days:
      trainingDays === null ? say("notByTraining") : say("trainingCount", { count: trainingDays }),
  });
  report(options, { clubId: club.clubId, label, axis, level, familiarity, ...time }, () => [
    heading(club.clubId, say("axisWith", { axis: say(axis), label })),
    ...indent([answer]),
  ]);
}
