import { type Chance, createRng, sampling } from "@oddsmith/chance";
import { describeValue, fail } from "@oddsmith/validation";
import type { Action } from "../format/action.js";
import type { StepOptions } from "../format/code-rules.js";
import type { Encounter } from "../format/encounter.js";
import type { EncounterEvent, EncounterStep } from "../format/steps.js";
import type { Battle } from "../rules/battle.js";
import { checkedAction, choiceOf } from "../rules/check-action.js";
import { choicesOf } from "../rules/choices.js";
import type { Combatant } from "../rules/combatant.js";
import { actionOf } from "../rules/plans.js";
import { encounterOf } from "../rules/snapshot.js";
import { act, endTurn, playOn } from "../rules/turns.js";
import { findTarget } from "../targeting/find.js";
import { openChecked } from "./open.js";
import { waitingPlayers } from "./waiting.js";

function playStep(
  encounter: Encounter,
  options: StepOptions,
  play: (battle: Battle, chance: Chance) => void,
): EncounterStep {
  const events: EncounterEvent[] = [];
  const battle = openChecked(encounter, options, events);
  if (battle.outcome) fail("battle_over", [], `The battle is over: ${battle.outcome}.`);
  const rng = createRng(encounter.rng);
  play(battle, sampling(rng));
  return { encounter: encounterOf(battle, rng.state()), events };
}

function readyPlayer(battle: Battle, id: string): Combatant {
  const { base } = battle.setup;
  const ids = base.players.map(({ playerId }) => playerId);
  const player = battle.setup.players[findTarget(ids, id, ["playerId"])] as Combatant;
  if (waitingPlayers(base).some(({ playerId }) => playerId === id)) return player;
  let cause = base.acted.includes(id) ? "has acted in this round" : "must wait for its turn";
  if (!player.isStanding(battle) || battle.outcome) cause = "is out of the fight";
  return fail("cannot_act", ["playerId"], `${describeValue(id)} ${cause}.`);
}

/** Plays the action of one of the `waitingPlayers`. */
export function performAction(
  encounter: Encounter,
  action: Action,
  options: StepOptions = {},
): EncounterStep {
  return playStep(encounter, options, (battle, chance) => {
    const player = readyPlayer(battle, checkedAction(action, []).playerId);
    act(battle, player, choiceOf(battle, player, action), chance);
  });
}

/**
 * Plays the enemies' attacks up to the next player's turn, or else to the end of the round, when
 * buffs run down and focus decays. In a simultaneous battle it plays the whole round. A player who
 * was still waiting loses the action.
 */
export function executeEnemyTurnGroup(
  encounter: Encounter,
  options: StepOptions = {},
): EncounterStep {
  return playStep(encounter, options, (battle, chance) => {
    while (battle.chooser) endTurn(battle, battle.chooser);
    const { round } = battle.setup.slots;
    const first = battle.get(round);
    while (!battle.chooser && !battle.outcome && battle.get(round) === first)
      playOn(battle, chance);
  });
}

/** Each move, skill and item that a waiting player can use, on each target. Fleeing is not listed. */
export function allowedActions(
  encounter: Encounter,
  playerId: string,
  options: StepOptions = {},
): Action[] {
  const battle = openChecked(encounter, options);
  const player = readyPlayer(battle, playerId);
  return choicesOf(battle, player, false).map((choice) => actionOf(player, choice));
}
