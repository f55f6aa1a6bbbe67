import { fail } from "@oddsmith/validation";
import type { Encounter, EncounterDefinition, Enemy, Outcome, Player } from "./types.js";

/** Refuses what is easily passed by mistake: a definition, or the whole result of a step. */
export function assertEncounter(encounter: Encounter): void {
  if (encounter?.format === "oddsmith/encounter") return;
  fail("wrong_format", [], "Expected a battle from createEncounter, or a step's `encounter`.");
}

/** Whether a player or an enemy is still in the fight. */
export function isStanding(member: Player | Enemy): boolean {
  return member.monster.hp > 0 && !("hasFled" in member && member.hasFled);
}

export function outcomeOf({ players, enemies }: EncounterDefinition): Outcome | null {
  if (!enemies.some(isStanding)) return "won";
  if (players.some(isStanding)) return null;
  return players.some(({ hasFled }) => hasFled) ? "fled" : "lost";
}

export function phaseOf(enemies: readonly Enemy[], thresholds: readonly number[]): number {
  const hp = enemies.reduce((total, { monster }) => total + Math.max(0, monster.hp), 0);
  const hpMax = enemies.reduce((total, { monster }) => total + monster.hpMax, 0);
  return 1 + thresholds.filter((threshold) => hp / hpMax <= threshold).length;
}

/** The players who can still act in this round, in party order. */
export function waitingPlayers(encounter: Encounter): Player[] {
  assertEncounter(encounter);
  const { players, acted, outcome } = encounter;
  if (outcome) return [];
  return players.filter((player) => isStanding(player) && !acted.includes(player.playerId));
}
