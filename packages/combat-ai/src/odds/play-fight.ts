import { createRng, sampling } from "@oddsmith/chance";
import { checkOptions } from "@oddsmith/validation";
import type { StepOptions } from "../format/code-rules.js";
import type { Encounter } from "../format/encounter.js";
import type { EncounterEvent, EncounterStep } from "../format/steps.js";
import { openChecked } from "../play/open.js";
import { encounterOf } from "../rules/snapshot.js";
import { advance, chooserOf, lastRoundOf } from "./policies.js";
import type { FightOptions, FightPolicy } from "./types.js";

/** The options of `playFight`. */
export interface PlayOptions extends StepOptions, Pick<FightOptions, "roundLimit"> {
  /** Default `attack`. */
  readonly policy?: Exclude<FightPolicy, "best">;
}

/** Plays a battle to its end, or to the round limit, in the way that `fightOdds` predicts. */
export function playFight(encounter: Encounter, options: PlayOptions = {}): EncounterStep {
  checkOptions(options, ["policy", "rules", "roundLimit"]);
  const events: EncounterEvent[] = [];
  const battle = openChecked(encounter, { rules: options.rules }, events);
  const choose = chooserOf(options.policy ?? "attack");
  const { base, slots } = battle.setup;
  const lastRound = lastRoundOf(base, options.roundLimit);
  const rng = createRng(encounter.rng);
  const chance = sampling(rng);
  while (!battle.outcome && battle.get(slots.round) <= lastRound) advance(battle, choose, chance);
  return { encounter: encounterOf(battle, rng.state()), events };
}
