import {
  Analysis,
  assertRepeatable,
  type Effort,
  PREDICTION_OPTIONS,
  settingsOf,
} from "@oddsmith/analysis";
import { checkOptions, isRecord } from "@oddsmith/validation";
import type { BattleDefinition, Encounter, Enemy } from "../format/encounter.js";
import { loadEncounter, stageEncounter } from "../play/create.js";
import { checkRules } from "../play/open.js";
import type { Combatant } from "../rules/combatant.js";
import type { Setup } from "../rules/setup.js";
import { openBattle } from "../rules/snapshot.js";
import { checkAbilities, predictBest } from "./best.js";
import { fightModel } from "./model.js";
import { lastRoundOf } from "./policies.js";
import { roundClasses } from "./round-classes.js";
import { type FightPrediction, Summary } from "./summary.js";
import type { FightOdds, FightOptions } from "./types.js";

export const FIGHT_OPTIONS: readonly (keyof FightOptions)[] = [
  "policy",
  "rules",
  "roundLimit",
  ...PREDICTION_OPTIONS,
];

/** Up to this many fighters. With more, each state and each sample costs more, so there are fewer. */
const SMALL_FIGHT = 4;
const STATES = 600_000;
const BEST_SAMPLES = 2500;

/** What is left of a fight past this chance is rounding error. */
const NEGLIGIBLE = 1e-14;

/** How one prediction of several differs from one on its own. */
export interface Part {
  /** Its share of the default work. */
  readonly share?: number;
  readonly keepsGames?: boolean;
}

/** Validates a definition or a save. */
export function encounterFrom(battle: BattleDefinition): Encounter {
  return isRecord(battle) && "format" in battle ? loadEncounter(battle) : stageEncounter(battle);
}

/**
 * How a battle ends, how long it takes and who falls, from its definition or from any point in it.
 * It is exact within the state limit, and past it plays the battle and says so.
 */
export function fightOdds(
  battle: BattleDefinition,
  options: FightOptions<FightOdds> = {},
): FightOdds {
  checkOptions(options, FIGHT_OPTIONS);
  return predictFight(encounterFrom(battle), options).odds;
}

export function predictFight(
  encounter: Encounter,
  options: FightOptions,
  part: Part = {},
  mayCycle = true,
): { odds: FightOdds; prediction: FightPrediction } {
  const { policy = "attack", rules, roundLimit } = options;
  checkRules(rules, encounter);
  const lastRound = lastRoundOf(encounter, roundLimit);
  const start = openBattle(encounter, rules);
  const { setup } = start;
  const readingRound = setup.formulas.all
    .map((formula) => formula.compiled())
    .filter(({ reads }) => reads.includes("round"));
  const classes = mayCycle
    ? roundClasses(
        readingRound.flatMap(({ texts }) => texts),
        lastRound,
      )
    : undefined;
  if (classes) setup.cycleOf = classes;

  const model = fightModel(setup, { policy, roundLimit, isCyclic: classes !== undefined });
  const effort = effortOf(setup, lastRound - encounter.round + 1, policy === "best");
  const settings = settingsOf(options, { ...effort, share: part.share });
  const summary = new Summary(setup, part.keepsGames === true);
  if (policy === "best") checkAbilities(start);
  if (rules || typeof policy === "function") assertRepeatable(model, "rules");
  const { prediction, best } =
    policy === "best"
      ? predictBest(model, summary, settings)
      : {
          prediction: new Analysis(model, summary.question, settings, (estimate) =>
            summary.oddsOf(estimate, null),
          ).prediction(),
          best: null,
        };
  const odds = summary.oddsOf(prediction, best);
  // The pattern in what formulas make of the round is known to hold only up to `lastRound`.
  const later = odds.rounds.distribution.slice(lastRound + 1).reduce((a, b) => a + b, 0);
  const mayBeWrong = classes && readingRound.length > 0 && later > NEGLIGIBLE;
  return mayBeWrong ? predictFight(encounter, options, part, false) : { odds, prediction };
}

/** What an enemy whose `attacks` are a formula is taken to make, for the size of a fight. */
const ROLLED_ATTACKS = 4;

function effortOf({ waves, players, base }: Setup, rounds: number, isBest: boolean): Effort {
  const fighters = Math.max(...waves.flatMap((wave) => wave.fighters.length));
  const attacksOf = ({ member }: Combatant): number => {
    const { attacks = 1 } = member as Enemy;
    return typeof attacks === "number" ? attacks : ROLLED_ATTACKS;
  };
  const attacks = waves.flatMap(({ enemies }) =>
    enemies.reduce((sum, each) => sum + attacksOf(each), 0),
  );
  const choices = base.simultaneous ? players.length + 1 : 0;
  const steps = choices + players.length + Math.max(...attacks);
  const samples = Math.min(10_000, Math.max(1000, Math.floor(2_000_000 / (steps * fighters))));
  return {
    // Under `best`, a state has several times the edges, and a sampled fight many times the work.
    stateLimit: Math.ceil((isBest ? 0.6 : 1) * STATES * Math.min(1, SMALL_FIGHT / fighters) ** 2),
    samples: isBest ? Math.min(samples, BEST_SAMPLES) : samples,
    stepLimit: (rounds + 1) * steps,
  };
}
