import type { EncounterKind, Enemy } from "@oddsmith/combat-ai/encounter";

export const KINDS: readonly EncounterKind[] = ["wild", "group", "boss"];

/** The enemies of each kind of battle. */
export const ENEMIES: Readonly<Record<EncounterKind, readonly Enemy[]>> = {
  wild: [
    {
      id: "boar",
      monster: { atk: 30, def: 6, hp: 70, hpMax: 70 },
      moves: { gore: { hit: 0.8, damage: "2d6 + actor.atk - target.def" } },
      rewards: { xp: 30, gold: 5 },
    },
  ],
  group: [
    {
      id: "wolf",
      monster: { atk: 24, def: 6, hp: 90, hpMax: 90 },
      moves: {
        bite: { weight: 3, hit: 0.8, damage: "2d6 + actor.atk - target.def" },
        frenzy: { when: "actor.hp < actor.hpMax / 2", damage: "6d6" },
      },
      rewards: { xp: 25, gold: 4 },
    },
    {
      id: "bandit",
      monster: { atk: 26, def: 10, hp: 130, hpMax: 130 },
      moves: {
        slash: { weight: 2, hit: 0.9, damage: "1d8 + actor.atk - target.def" },
        bomb: { all: true, uses: 1, damage: 7 },
      },
      rewards: { xp: 40, gold: 27 },
    },
  ],
  boss: [
    {
      id: "dragon",
      monster: { atk: 24, def: 10, hp: 160, hpMax: 160 },
      attacks: 2,
      moves: {
        claw: { weight: 3, hit: 0.8, damage: "2d6 + actor.atk - target.def" },
        breath: { when: "phase > 1", all: true, cooldown: 2, damage: "3d6" },
      },
      rewards: { xp: 250, gold: 103 },
    },
  ],
};

/** The example's heroes, under their names in the visitor's language. */
export function playersText([tank, rogue, healer, mage]: readonly string[]): string {
  return `players:
  - playerId: ${tank}
    monster: { atk: 15, def: 20, hp: 104, hpMax: 120 }
    distance: 1
    moves:
      bash: { hit: 0.9, damage: 1d6 + actor.atk - target.def }
  - playerId: ${rogue}
    monster: { atk: 17, def: 13, hp: 38, hpMax: 76 }
    distance: 1
    moves:
      stab: { hit: 0.8, damage: 2d6 + actor.atk - target.def }
  - playerId: ${healer}
    monster: { atk: 12, def: 11, hp: 42, hpMax: 70 }
    line: back
    distance: 3
    moves:
      staff: { damage: 1d4 + actor.atk - target.def }
      mend: { uses: 3, heal: 26 }
  - playerId: ${mage}
    monster: { atk: 14, def: 6, hp: 12, hpMax: 60 }
    line: back
    distance: 4
    moves:
      spark: { damage: 2d6 }
      fireball: { all: true, uses: 2, damage: 1d8 + actor.atk }
`;
}
