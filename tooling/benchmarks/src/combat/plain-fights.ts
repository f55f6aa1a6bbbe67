// Each fight as a game would write it for itself: one loop, changing its monsters in place.
import type { Rng } from "@oddsmith/combat-ai";
import type { EncounterDefinition } from "@oddsmith/combat-ai/encounter";
import { plainPick } from "./baseline.js";

interface Monster {
  atk: number;
  def: number;
  hp: number;
  hpMax: number;
}

function monster(atk: number, def: number, hp: number): Monster {
  return { atk, def, hp, hpMax: hp };
}

function fourAgainstTwo(): { players: { playerId: string; monster: Monster }[]; enemies: { id: string; monster: Monster }[] } {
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
  for (;;) {
    for (const player of players) {
      const enemy = enemies.find((each) => each.monster.hp > 0);
      if (enemy && player.monster.hp > 0) attack(player.monster, enemy.monster);
    }
    if (enemies.every((enemy) => enemy.monster.hp <= 0)) return true;
    for (const enemy of enemies) {
      if (enemy.monster.hp <= 0) continue;
      const id = plainPick(players, focus, rng);
      const target = players.find(({ playerId }) => playerId === id);
      if (!id || !target) return false;
      if (attack(enemy.monster, target.monster)) focus[id] = (focus[id] ?? 0) + 1;
    }
    if (players.every((player) => player.monster.hp <= 0)) return false;
  }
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
