import { type Effort, PREDICTION_OPTIONS, settingsOf } from "@oddsmith/analysis";
import { checkOptions, isRecord } from "@oddsmith/validation";
import type { Encounter, EncounterDefinition } from "../battle/types.js";
import { loadEncounter, stageEncounter } from "../encounter/create.js";
import { checkRules } from "../encounter/open.js";
import { lastRoundOf } from "./policies.js";
import { settledOdds } from "./settle.js";
import type { FightOdds, FightOptions } from "./types.js";

export const FIGHT_OPTIONS: readonly (keyof FightOptions)[] = [
  "policy",
  "rules",
  "roundLimit",
  ...PREDICTION_OPTIONS,
];

/** Up to this many fighters. With more, each state and each sample costs more, so there are fewer. */
const SMALL_FIGHT = 4;
const STATES = 500_000;

/** Validates a definition or a save. */
export function encounterFrom(battle: EncounterDefinition): Encounter {
  return isRecord(battle) && "format" in battle ? loadEncounter(battle) : stageEncounter(battle);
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
  const { policy, rules, roundLimit } = options;
  checkRules(rules, encounter);
  const horizon = lastRoundOf(encounter, roundLimit);
  // Under `best`, a state has several times the edges.
  const states = policy === "best" ? share / 2 : share;
  const settings = settingsOf(options, effortOf(encounter, horizon - encounter.round + 1, states));

  return settledOdds(encounter, options, settings);
}
