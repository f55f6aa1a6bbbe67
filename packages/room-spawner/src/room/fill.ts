import type { Chance } from "@oddsmith/chance";
import { nextChoice } from "../rule/choice.js";
import { type Filling, isFilled } from "../rule/filling.js";
import { statusOf } from "../rule/tally.js";
import { type Turn, takeTurn } from "../rule/turn.js";
import type { Arrivals } from "./arrivals.js";

/** Plays the rule to its end, and returns where that leaves it. */
export function fill(start: Filling, arrivals: Arrivals, chance: Chance): Filling {
  let filling = start;
  while (!isFilled(filling)) {
    const choice = nextChoice(filling);
    const isAskedFor = filling.jobs?.kind === "replace" || choice?.offers.values.length !== 0;
    if (isAskedFor) arrivals.prepare();
    for (const leftOut of choice?.leftOut ?? []) arrivals.leaveOut(leftOut, filling.tally);
    const turn = takeTurn(filling, choice, chance);
    record(filling, turn, arrivals);
    filling = turn.next;
  }
  return filling;
}

function record({ jobs, tally, left }: Filling, turn: Turn, arrivals: Arrivals): void {
  const { entry, short } = turn;
  const { events } = arrivals;
  if (jobs?.kind === "replace") arrivals.block(jobs.block, tally, turn.arrivals[0]?.type);
  let reason: Parameters<Arrivals["admit"]>[1] = "drawn";
  if (jobs?.kind === "guarantee") reason = "guaranteed";
  if (jobs?.kind === "replace") reason = "replacement";

  for (const { type, count, rolled, cutBy } of turn.arrivals) {
    for (let made = 0; made < count; made++) {
      arrivals.admit(type, reason, entry);
      if (entry) reason = "pack";
    }
    if (count === rolled || !entry || entry.pool === null) continue;
    const cap = cutBy ? statusOf(turn.next.tally, cutBy) : null;
    const { pool, index } = entry;
    events.push({ kind: "cut", pool, entry: index, type: type.name, rolled, count, cap });
  }
  if (short && left < Infinity) events.push({ kind: "ended_short", reason: short, left });
}
