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
  const oddsOf = policy === "best" ? bestOdds : summarize;
  for (;;) {
    const assumed = JSON.stringify(needs);
    const memory = memoryOf(start, needs, horizon, reach);
    const odds = oddsOf(fightModel(start, policy, memory), start, settings);
    const isShort = memory.lastRound < horizon;
    if (isShort && odds.outcomes.unfinished > NEGLIGIBLE) {
      reach = Math.min(further(odds, reach), horizon);
      continue;
    }
    needs.round ||= memory.isFolded && outlasts(odds, horizon);
    if (!restsOnKeys(odds) || JSON.stringify(needs) === assumed) {
      return isShort ? { ...odds, outcomes: { ...odds.outcomes, unfinished: 0 } } : odds;
    }
  }
}

/** A sampled fight costs no more for a longer reach. */
function further({ method }: FightOdds, reach: number): number {
  return method === "exact" ? 2 * reach : Infinity;
}

function outlasts({ rounds }: FightOdds, round: number): boolean {
  return rounds.distribution.slice(round + 1).reduce((a, b) => a + b, 0) > NEGLIGIBLE;
}

/** Samples play whole battles, whatever their keys hold. The bounds of a best chance do not. */
function restsOnKeys({ method, best }: FightOdds): boolean {
  return method === "exact" || best !== null;
}
