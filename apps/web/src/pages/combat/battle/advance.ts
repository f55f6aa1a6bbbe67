import {
  type Action,
  type Encounter,
  type EncounterStep,
  endBattleAndDistributeRewards,
  executeEnemyTurnGroup,
  performAction,
  waitingPlayers,
} from "@oddsmith/combat-ai/encounter";
import { playFight } from "@oddsmith/combat-ai/fight";
import { rulesFor } from "../stored-skills.js";

/** Goes on from a step until a player is to act, or the rewards have been paid. */
function continued(first: EncounterStep): EncounterStep {
  let { encounter, events } = first;
  while (!encounter.rewardsPaid && waitingPlayers(encounter).length === 0) {
    const step: EncounterStep = encounter.outcome
      ? endBattleAndDistributeRewards(encounter)
      : executeEnemyTurnGroup(encounter, { rules: rulesFor(encounter) });
    encounter = step.encounter;
    events = [...events, ...step.events];
  }
  return { encounter, events };
}

/** Plays an action if one is given, and then all that follows until a player is to act. */
export function advanceBattle(encounter: Encounter, action?: Action): EncounterStep {
  return continued(
    action
      ? performAction(encounter, action, { rules: rulesFor(encounter) })
      : { encounter, events: [] },
  );
}

/** Plays the rest of the round, in which each player takes its first allowed move. */
export function autoplayRound(encounter: Encounter): EncounterStep {
  return continued(
    playFight(encounter, { rules: rulesFor(encounter), roundLimit: encounter.round }),
  );
}
