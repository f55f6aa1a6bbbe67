import type { Encounter, Enemy, Player } from "../format/encounter.js";
import { reject } from "../guards.js";
import { checkedEncounter } from "./open.js";

/** Whether a player or an enemy is still in the fight. */
export function isStanding(member: Player | Enemy): boolean {
  if (!member?.monster) reject(["member"], "a player or an enemy", member);
  return member.monster.hp > 0 && !member.hasFled;
}

/** The players who can act now, in party order. With `initiative` there is at most one. */
export function waitingPlayers(encounter: Encounter): Player[] {
  const { players, enemies, acted, outcome, order } = checkedEncounter(encounter);
  if (outcome) return [];
  const waiting = players.filter(
    (player) => isStanding(player) && !acted.includes(player.playerId),
  );
  if (!order) return waiting;
  const due = new Set([
    ...waiting.map(({ playerId }) => playerId),
    ...enemies
      .filter((enemy) => isStanding(enemy) && !acted.includes(enemy.id))
      .map(({ id }) => id),
  ]);
  const next = order.find((id) => due.has(id));
  return waiting.filter(({ playerId }) => playerId === next);
}
