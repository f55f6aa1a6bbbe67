// A wait does not end with the run. Where a run is too short to show one, or too long to solve,
// another may give it exactly.
import type { WaitFigures, Wanted } from "@oddsmith/analysis";
import type { Outcome } from "./outcome.js";
import type { Forecast, RunAnswers } from "./predict.js";

type Waits = Map<Wanted<Outcome>, WaitFigures>;

/** A run that is under half this long is followed this far. */
const LONGER_RUN = 200;

/** The best that can be found of some waits. `answers` has them for the run of the forecast. */
export function waitsOf(
  forecast: Forecast,
  wanted: readonly Wanted<Outcome>[],
  answers: RunAnswers,
): Waits {
  const waits: Waits = new Map(wanted.map((each) => [each, answers.waitOf(each)]));
  const isExact = answers.accuracy.method === "exact";
  let open = wanted.filter((each) => !isExact || !waits.get(each)?.mean);
  const adopt = (solved: RunAnswers | undefined, asked = open): void => {
    if (solved?.accuracy.method !== "exact") return;
    for (const each of asked) {
      const wait = solved.waitOf(each);
      if (wait.mean || isExact) waits.set(each, wait);
      if (wait.mean) open = open.filter((other) => other !== each);
    }
  };
  if (!isExact && open.length > 0) adopt(forecast.solve({ waits: open }));
  if (!forecast.rules.needsRun || open.length === 0) return waits;

  const longer = forecast.with({ rooms: Math.max(forecast.rooms, LONGER_RUN), samples: 1 });
  if (isExact && forecast.rooms < LONGER_RUN / 2) {
    adopt(longer.ask({ waits: open }));
    return waits;
  }
  // Each takes only the states before it comes. They share one limit, so the shortest go first.
  const meanOf = (each: Wanted<Outcome>): number => waits.get(each)?.mean?.value ?? Infinity;
  const singles = open.filter((each) => each.length === 1 && (isExact || meanOf(each) < Infinity));
  let spent = 0;
  for (const each of singles.sort((a, b) => meanOf(a) - meanOf(b) || 0)) {
    const solved = longer.solveWait(each, spent);
    if (!solved) break;
    adopt(solved, [each]);
    spent += solved.accuracy.states;
  }
  return waits;
}
