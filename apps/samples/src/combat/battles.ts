import type { Target } from "@oddsmith/combat-ai";
import type {
  Amounts,
  EncounterDefinition,
  EncounterKind,
  Enemy,
  Move,
  Player,
} from "@oddsmith/combat-ai/encounter";
import { sampleParty } from "./party.js";

interface Kit {
  readonly atk: number;
  readonly moves: Readonly<Record<string, Move>>;
}

function selfBuff(type: string, power: number, rounds: number): Move {
  return { aim: "self", buffs: [{ type, power, rounds }] };
}

/** A player takes its first allowed move unless told otherwise, so the plain attack comes last. */
const KITS: readonly Kit[] = [
  {
    atk: 15,
    moves: {
      taunt: { ...selfBuff("taunt", 0, 1), uses: 2, cooldown: 2 },
      guard: { ...selfBuff("def", 8, 2), uses: 1, when: "actor.hp < 0.7 * actor.hpMax" },
    },
  },
  {
    atk: 21,
    moves: {
      vanish: { ...selfBuff("untargetable", 0, 2), uses: 2, when: "actor.hp < 0.35 * actor.hpMax" },
    },
  },
  { atk: 12, moves: { mend: { heal: 26, uses: 3, when: "target.hp < 0.4 * target.hpMax" } } },
  { atk: 14, moves: { fireball: { hit: 1, damage: "1d9 + 7 + actor.atk", uses: 2 } } },
];

const POTION: Move = { aim: "self", heal: 20, uses: 1, when: "actor.hp < 0.2 * actor.hpMax" };

function enemy(id: string, atk: number, def: number, hp: number, rewards: Amounts): Enemy {
  return { id, monster: { atk, def, hp, hpMax: hp }, rewards };
}

const ENEMIES: Readonly<Record<EncounterKind, readonly Enemy[]>> = {
  wild: [enemy("boar", 22, 6, 48, { xp: 30, gold: 5 })],
  group: [
    enemy("wolf", 19, 6, 44, { xp: 25, gold: 4 }),
    enemy("bandit", 21, 10, 58, { xp: 40, gold: 27 }),
  ],
  boss: [{ ...enemy("dragon", 24, 12, 190, { xp: 250, gold: 103 }), attacks: 2 }],
};

function equip(target: Target, index: number): Player {
  const { atk, moves } = KITS[index % KITS.length] as Kit;
  return {
    ...target,
    monster: { ...target.monster, atk },
    moves: { ...moves, potion: POTION, attack: {} },
  };
}

/** A battle for a party, whose members get sample moves. A wild one takes the first. */
export function sampleBattle(
  kind: EncounterKind,
  targets: readonly Target[] = sampleParty.targets,
): EncounterDefinition {
  const players = (kind === "wild" ? targets.slice(0, 1) : targets).map(equip);
  return { kind, players, enemies: ENEMIES[kind] };
}
