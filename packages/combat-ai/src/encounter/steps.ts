import { type Chance, createRng, sampling } from "@oddsmith/chance";
import { describeValue, fail } from "@oddsmith/validation";
import type { Battle } from "../battle/battle.js";
import { checkedAction, choiceOf } from "../battle/check-action.js";
import { actionOf, choicesOf } from "../battle/choices.js";
import type { Combatant } from "../battle/combatant.js";
import { strike } from "../battle/enemy-turn.js";
import { act } from "../battle/player-turn.js";
import { endRound } from "../battle/rounds.js";
import type { StepOptions } from "../battle/rules.js";
import { encounterOf } from "../battle/snapshot.js";
import type { Action, EncounterEvent, EncounterStep } from "../battle/steps.js";
import type { Encounter } from "../battle/types.js";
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
  const player = battle.at(findTarget(ids, id, ["playerId"]));
  if (waitingPlayers(base).some(({ playerId }) => playerId === id)) return player;
  let cause = base.acted.includes(id) ? "has acted in this round" : "must wait for its turn";
  if (!battle.isStanding(player) || battle.outcome) cause = "is out of the fight";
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
 * buffs run down and focus decays. A player who was still waiting loses the action.
 */
export function executeEnemyTurnGroup(
  encounter: Encounter,
  options: StepOptions = {},
): EncounterStep {
  return playStep(encounter, options, (battle, chance) => {
    let next = battle.next();
    for (; next?.isPlayer; next = battle.next()) battle.endTurn(next);
    for (; next && !next.isPlayer && !battle.outcome; next = battle.next()) {
      strike(battle, next, chance);
    }
    if (!next && !battle.outcome) endRound(battle, chance);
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
  return choicesOf(battle, player).map((choice) => actionOf(player, choice));
}
