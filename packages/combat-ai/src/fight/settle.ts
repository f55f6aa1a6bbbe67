// States merge where they differ only in what nothing can read. Formulas say what they read. A
// game's code does not, so it is watched, and the work starts over once it reads something new.
import type { Settings } from "@oddsmith/analysis";
import { openBattle } from "../battle/snapshot.js";
import type { Encounter } from "../battle/types.js";
import { bestOdds } from "./best.js";
import { memoryOf, type Needs, watched } from "./memory.js";
import { fightModel } from "./model.js";
import { lastRoundOf } from "./policies.js";
import { assertRepeatable } from "./repeatable.js";
import { summarize } from "./summary.js";
import type { FightOdds, FightOptions } from "./types.js";

/** Where each round has states of its own, this many are tried first, and then twice as many. */
const FIRST_REACH = 24;

/** A fight is followed until no more of it than this is left, which is rounding error. */
const NEGLIGIBLE = 1e-14;

/** Predicts a fight with keys that hold as little as they can, and again if that was too little. */
export function settledOdds(
  encounter: Encounter,
  { policy = "attack", rules, roundLimit }: FightOptions,
  settings: Settings,
): FightOdds {
  const horizon = lastRoundOf(encounter, roundLimit);
  const needs: Needs = { round: roundLimit !== undefined, focus: false };
  const start = openBattle(encounter, { rules, watch: (seen) => watched(seen, needs) });
  if (rules || typeof policy === "function") {
    assertRepeatable(fightModel(start, policy, memoryOf(start, needs, horizon, horizon)), "rules");
  }
  // The best play may change with the time that it has, so it gets all of it from the start.
  let reach =
    roundLimit !== undefined || policy === "best" ? horizon : encounter.round + FIRST_REACH;
  for (;;) {
    const assumed = { ...needs };
    const memory = memoryOf(start, assumed, horizon, reach);
    const model = fightModel(start, policy, memory);
    const odds = (policy === "best" ? bestOdds : summarize)(model, start, settings);
    const { method, outcomes, rounds } = odds;
    const isShort = memory.lastRound < horizon;
    if (isShort && outcomes.unfinished > NEGLIGIBLE) {
      reach = method === "exact" ? Math.min(2 * reach, horizon) : horizon;
      continue;
    }
    const late = rounds.distribution.slice(horizon + 1).reduce((a, b) => a + b, 0);
    needs.round ||= memory.isFolded && late > NEGLIGIBLE;
    // Samples play whole battles, so they assume nothing.
    const isSound = method === "sampled" && policy !== "best";
    if (!isSound && (needs.round !== assumed.round || needs.focus !== assumed.focus)) continue;
    return isShort ? { ...odds, outcomes: { ...outcomes, unfinished: 0 } } : odds;
  }
}
