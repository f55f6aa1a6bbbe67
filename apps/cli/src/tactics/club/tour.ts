import {
  createExperience,
  editCost,
  familiarityOf,
  recordMatch,
  type Tactic,
  timeToLevel,
} from "@oddsmith/tactics-familiarity";
import { bar, table } from "../../terminal/layout.js";
import type { TourStop } from "../../tour-stop.js";
import { wordsIn } from "../words.js";

const MATCHES = 10;
const GOAL = 0.9;
const TACTIC: Tactic = { formation: "4-3-3", strategy: { pressing: "intense", line: "high" } };

/** A club learns a tactic, and then weighs a change of shape. */
export function familiarityStop(): TourStop {
  const { percent } = wordsIn("en");
  const fresh = createExperience("Vale do Farol");
  const club = recordMatch(fresh, TACTIC, 90 * MATCHES);
  const reshaped = { ...TACTIC, formation: "4-2-3-1" };
  const start = familiarityOf(fresh, TACTIC);
  const edit = editCost(club, TACTIC, reshaped);
  const time = timeToLevel(club, reshaped, GOAL);

  const row = (label: string, level: number) => [label, bar(level), percent(level)];
  const rows = [
    row("A new 4-3-3", start.overall),
    row(`After ${MATCHES} matches`, edit.before.overall),
    row("Changed to 4-2-3-1", edit.after.overall),
  ];
  return {
    package: "tactics-familiarity",
    headline: "how well a side knows its tactic",
    result: { start, edit, time },
    lines: [
      ...table(rows, "llr"),
      `The strategy carries over: ${time.matches} more matches bring the new shape to ${percent(GOAL)}.`,
    ],
    next: "tactics club cost --set pressing=passive",
  };
}
