import type { Chance } from "@oddsmith/chance";
import { nextChoice } from "../rule/choice.js";
import { type Filling, isFilled, UNMETERED } from "../rule/filling.js";
import type { Arrival } from "../rule/rules.js";
import { takeTurn } from "../rule/turn.js";
import type { Arrivals, SpawnReason } from "./arrivals.js";

/** Plays the rule to its end, and returns where that leaves it. */
export function fill(start: Filling, arrivals: Arrivals, chance: Chance): Filling {
  let filling = start;
  while (!isFilled(filling)) {
    const choice = nextChoice(filling);
    const isAskedFor = choice?.offers.values.length !== 0 || filling.jobs?.kind === "replace";
    if (isAskedFor) arrivals.prepare();
    if (choice && choice.leftOut.length > 0) arrivals.leaveOut(choice.leftOut, filling.tally);
    const next = takeTurn(filling, choice, chance);
    record(filling, next, arrivals);
    filling = next;
  }
  return filling;
}

function record({ jobs, tally, left }: Filling, after: Filling, arrivals: Arrivals): void {
  const { entry, short } = after;
  let reason: SpawnReason = jobs?.kind === "guarantee" ? "guaranteed" : "drawn";
  if (jobs?.kind === "replace") {
    arrivals.block(jobs.block, tally, after.arrivals[0]?.type);
    reason = "replacement";
  }
  for (let index = 0; index < after.arrivals.length; index++) {
    const arrival = after.arrivals[index] as Arrival;
    for (let made = 0; made < arrival.count; made++) {
      arrivals.admit(arrival.type, reason, entry);
      if (entry) reason = "pack";
    }
    if (entry && arrival.count < arrival.rolled) arrivals.cut(entry, arrival, after.tally);
  }
  if (short && left < UNMETERED) arrivals.events.push({ kind: "ended_short", reason: short, left });
}
