// Each fight as a game would write it for itself: one loop, changing its monsters in place.
import type { Rng } from "@oddsmith/combat-ai";
import type { EncounterDefinition } from "@oddsmith/combat-ai/encounter";
import { plainPick } from "./baseline.js";

export interface Monster {
  atk: number;
  def: number;
  hp: number;
  hpMax: number;
}

export function monster(atk: number, def: number, hp: number): Monster {
  return { atk, def, hp, hpMax: hp };
}

function stands({ monster }: { monster: Monster }): boolean {
  return monster.hp > 0;
}

function fourAgainstTwo(): {
  players: { playerId: string; monster: Monster }[];
  enemies: { id: string; monster: Monster }[];
} {
  return {
    players: [
      { playerId: "tank", monster: monster(12, 16, 90) },
      { playerId: "rogue", monster: monster(17, 9, 60) },
      { playerId: "healer", monster: monster(9, 8, 55) },
      { playerId: "mage", monster: monster(18, 5, 45) },
    ],
    enemies: [
      { id: "ogre", monster: monster(32, 8, 150) },
      { id: "wolf", monster: monster(26, 6, 110) },
    ],
  };
}

export const GROUP_FIGHT: EncounterDefinition = { kind: "group", ...fourAgainstTwo() };

/** Whether the party wins `GROUP_FIGHT`. */
export function plainGroupFight(rng: Rng): boolean {
  const { players, enemies } = fourAgainstTwo();
  const focus: Record<string, number> = {};
  const attack = (actor: Monster, target: Monster): boolean => {
    if (rng() >= 0.9) return false;
    target.hp -= Math.max(1, Math.round(actor.atk - target.def / 2));
    return true;
  };
  const strike = (enemy: Monster): void => {
    const id = plainPick(players, focus, rng);
    const target = players.find(({ playerId }) => playerId === id);
    if (id && target && attack(enemy, target.monster)) focus[id] = (focus[id] ?? 0) + 1;
  };
  while (players.some(stands)) {
    for (const player of players) {
      const enemy = enemies.find(stands);
      if (enemy && stands(player)) attack(player.monster, enemy.monster);
    }
    if (!enemies.some(stands)) return true;
    for (const enemy of enemies) if (stands(enemy)) strike(enemy.monster);
  }
  return false;
}

const moves = { club: { hit: 0.8, damage: "2d6 + actor.atk - target.def" } };

export const DICE_DUEL: EncounterDefinition = {
  kind: "wild",
  players: [{ playerId: "hero", monster: monster(9, 5, 45), moves }],
  enemies: [{ id: "orc", monster: monster(8, 6, 40), moves }],
};

/** Whether the hero wins `DICE_DUEL`. */
export function plainDuel(rng: Rng): boolean {
  const die = (): number => 1 + Math.floor(rng() * 6);
  let hero = 45;
  let orc = 40;
  for (;;) {
    if (rng() < 0.8) orc -= die() + die() + 9 - 6;
    if (orc <= 0) return true;
    if (rng() < 0.8) hero -= die() + die() + 8 - 5;
    if (hero <= 0) return false;
  }
}

export const DICE_TRIO: EncounterDefinition = {
  kind: "group",
  players: [
    { playerId: "hero", monster: monster(9, 7, 45), moves },
    { playerId: "squire", monster: monster(10, 4, 30), moves },
  ],
  enemies: [{ id: "ogre", monster: monster(13, 6, 80), moves }],
};
