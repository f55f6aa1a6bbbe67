import { fail } from "@oddsmith/validation";
import type { Amounts, Encounter, Enemy } from "../format/encounter.js";
import type { EncounterEvent, EncounterStep } from "../format/steps.js";
import { checkedEncounter } from "./open.js";

/** The last step of a battle. */
export interface Payout extends EncounterStep {
  /** What each player gets, by id. It is empty unless the battle was won. */
  readonly rewards: Readonly<Record<string, Amounts>>;
}

function poolOf(enemies: readonly Enemy[]): Map<string, number> {
  const pool = new Map<string, number>();
  for (const [name, amount] of enemies.flatMap(({ rewards = {} }) => Object.entries(rewards))) {
    pool.set(name, (pool.get(name) ?? 0) + amount);
  }
  return pool;
}

function shareOf(pool: ReadonlyMap<string, number>, place: number, among: number): Amounts {
  const shares = [...pool].map(([name, total]) => {
    const extra = place < total % among ? 1 : 0;
    return [name, Math.floor(total / among) + extra];
  });
  return Object.fromEntries(shares);
}

/**
 * Closes a battle that has an outcome, once. A win splits the enemies' rewards evenly among the
 * players who did not flee, the fallen too. What does not divide goes one each, in party order.
 */
export function endBattleAndDistributeRewards(battle: Encounter): Payout {
  const encounter = checkedEncounter(battle);
  const { outcome, rewardsPaid, players, enemies, waves = [] } = encounter;
  if (!outcome) fail("battle_not_over", [], "The battle is still going on.");
  if (rewardsPaid) fail("already_paid", [], "This battle's rewards have been paid.");

  const pool = poolOf([...waves.slice(0, -1).flatMap((wave) => wave.enemies), ...enemies]);
  const earners = outcome === "won" ? players.filter(({ hasFled }) => !hasFled) : [];
  const shares = earners.map(
    ({ playerId }, place) => [playerId, shareOf(pool, place, earners.length)] as const,
  );
  return {
    encounter: { ...encounter, rewardsPaid: true },
    events: shares.map(
      ([target, rewards]): EncounterEvent => ({ kind: "rewarded", target, rewards }),
    ),
    rewards: Object.fromEntries(shares),
  };
}
