import type { Chance } from "@oddsmith/chance";
import type { Enemy } from "../format/encounter.js";
import type { Battle } from "./battle.js";
import { drawMove } from "./choose-move.js";
import type { Combatant } from "./combatant.js";
import { countHit } from "./focus.js";
import { pickPlayer } from "./pick-player.js";
import { beginAction, losesTurn, settle } from "./rounds.js";
import { useMove } from "./use-move.js";

/** Plays one of an enemy's `attacks`, or all of them if a status takes its turn. */
export function attackOnce(battle: Battle, enemy: Combatant, chance: Chance): void {
  const { strikes } = battle.setup.slots;
  const made = battle.get(strikes);
  beginAction(battle);
  const isLost = made === 0 && losesTurn(battle, enemy, chance);
  if (!isLost) attack(battle, enemy, chance);
  const isDone =
    isLost || made + 1 >= ((enemy.member as Enemy).attacks ?? 1) || !enemy.isStanding(battle);
  battle.set(strikes, isDone ? 0 : made + 1);
  if (isDone) battle.endTurn(enemy);
  settle(battle, chance);
}

/** It picks its target, draws a move, and uses it. */
function attack(battle: Battle, enemy: Combatant, chance: Chance): void {
  const { player, isForced } = pickPlayer(battle, enemy, chance);
  const aimed = drawMove(battle, enemy, player, chance);
  if (!aimed) {
    if (player) battle.events?.push({ kind: "waited", actor: enemy.id });
    return;
  }
  const { aim, all } = aimed.move;
  const hasLanded = useMove(battle, enemy, aimed, chance);
  if (hasLanded && aim === "enemy" && !all && !isForced) countHit(battle, aimed.target);
}
