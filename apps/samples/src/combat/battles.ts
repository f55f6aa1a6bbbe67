import type { Target } from "@oddsmith/combat-ai";
import type {
  Amounts,
  EncounterDefinition,
  EncounterKind,
  Enemy,
  Player,
} from "@oddsmith/combat-ai/encounter";
import { sampleParty } from "./party.js";

interface Kit {
  readonly atk: number;
  readonly skills: Amounts;
}

const KITS: readonly Kit[] = [
  { atk: 15, skills: { taunt: 2, guard: 1 } },
  { atk: 21, skills: { vanish: 2 } },
  { atk: 12, skills: { mend: 3 } },
  { atk: 14, skills: { fireball: 2 } },
];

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
  const { atk, skills } = KITS[index % KITS.length] as Kit;
  return { ...target, monster: { ...target.monster, atk }, skills, items: { potion: 1 } };
}

/** A battle for a party, whose members get sample skills and items. A wild one takes the first. */
export function sampleBattle(
  kind: EncounterKind,
  targets: readonly Target[] = sampleParty.targets,
): EncounterDefinition {
  const players = (kind === "wild" ? targets.slice(0, 1) : targets).map(equip);
  return { kind, players, enemies: ENEMIES[kind] };
}
