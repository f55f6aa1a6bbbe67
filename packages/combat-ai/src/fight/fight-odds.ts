import { type Effort, PREDICTION_OPTIONS, settingsOf } from "@oddsmith/analysis";
import { checkOptions, failIfAny, isRecord, unknownName } from "@oddsmith/validation";
import type { Battle } from "../battle/battle.js";
import { openBattle } from "../battle/snapshot.js";
import type { Encounter, EncounterDefinition } from "../battle/types.js";
import { loadEncounter, stageEncounter } from "../encounter/create.js";
import { checkRules } from "../encounter/open.js";
import { reject, wholeNumber } from "../guards.js";
import { bestOdds } from "./best.js";
import { memoryOf, type Needs, watched } from "./memory.js";
import { fightModel } from "./model.js";
import { assertRepeatable } from "./repeatable.js";
import { summarize } from "./summary.js";
import type { FightOdds, FightOptions, FightPolicy } from "./types.js";

export const FIGHT_OPTIONS: readonly (keyof FightOptions)[] = [
  "policy",
  "rules",
  "roundLimit",
  ...PREDICTION_OPTIONS,
];

const POLICIES = ["attack", "random", "best"];

/** Where a fight is sampled, or its round matters, it is followed for this many by default. */
const ROUNDS = 1000;
const MOST_ROUNDS = 100_000;

/** Up to this many fighters. With more, each state and each sample costs more, so there are fewer. */
const SMALL_FIGHT = 4;
const STATES = 500_000;

/** What a fight does past its horizon may be unknown, if no more of it than this gets there. */
const NEGLIGIBLE = 1e-12;

/** Validates a definition or a save. */
export function encounterFrom(battle: EncounterDefinition): Encounter {
  return isRecord(battle) && "format" in battle ? loadEncounter(battle) : stageEncounter(battle);
}

function checkPolicy(policy: FightPolicy): void {
  if (typeof policy === "function" || POLICIES.includes(policy)) return;
  if (typeof policy !== "string") reject(["policy"], "a name or a function", policy);
  failIfAny([unknownName("unknown_value", ["policy"], "policy", policy, POLICIES)]);
}

function effortOf({ players, enemies }: Encounter, rounds: number, share: number): Effort {
  const fighters = players.length + enemies.length;
  const steps = enemies.reduce((sum, { attacks = 1 }) => sum + attacks, players.length);
  return {
    stateLimit: Math.ceil(share * STATES * Math.min(1, SMALL_FIGHT / fighters) ** 2),
    samples: Math.min(10_000, Math.max(1000, Math.floor(2_000_000 / (steps * fighters)))),
    stepLimit: (rounds + 1) * steps,
  };
}

/**
 * How a battle ends, how long it takes and who falls, from its definition or from any point in it.
 * It is exact within the state limit, and past it plays the battle and says so.
 */
export function fightOdds(battle: EncounterDefinition, options: FightOptions = {}): FightOdds {
  checkOptions(options, FIGHT_OPTIONS);
  return predictFight(encounterFrom(battle), options);
}

/** `share` is the part of the default state limit to allow. */
export function predictFight(encounter: Encounter, options: FightOptions, share = 1): FightOdds {
  const { policy = "attack", rules, roundLimit } = options;
  checkPolicy(policy);
  checkRules(rules, encounter);
  if (roundLimit !== undefined) wholeNumber("roundLimit", roundLimit, 1, MOST_ROUNDS);
  const horizon = roundLimit ?? encounter.round - 1 + ROUNDS;
  const settings = settingsOf(options, effortOf(encounter, horizon - encounter.round + 1, share));

  const needs: Needs = { round: roundLimit !== undefined, focus: false };
  const start: Battle = openBattle(encounter, { rules, watch: (seen) => watched(seen, needs) });
  if (rules || typeof policy === "function") {
    assertRepeatable(fightModel(start, policy, memoryOf(start, needs, horizon)), "rules");
  }
  for (;;) {
    const assumed = { ...needs };
    const memory = memoryOf(start, assumed, horizon);
    const model = fightModel(start, policy, memory);
    const odds = (policy === "best" ? bestOdds : summarize)(model, start, settings);
    if (odds.method === "sampled" && policy !== "best") return odds;
    const late = odds.rounds.distribution.slice(horizon + 1).reduce((a, b) => a + b, 0);
    needs.round ||= memory.isFolded && late > NEGLIGIBLE;
    if (needs.round === assumed.round && needs.focus === assumed.focus) return odds;
  }
}
