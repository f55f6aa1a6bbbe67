// Battles that visitors stored with an earlier version of this page name these skills and items.
import type {
  Ability,
  Effect,
  EncounterDefinition,
  EncounterRules,
  Player,
} from "@oddsmith/combat-ai/encounter";

function buff(target: string, type: string, power: number, rounds: number): Effect {
  return { kind: "buff", target, buff: { type, power, rounds } };
}

function selfBuff(type: string, power: number, rounds: number): Ability {
  return { aim: "self", effects: ({ actor }) => [buff(actor.id, type, power, rounds)] };
}

function threatOf({ monster }: Player): number {
  const threats = (monster.buffs ?? []).filter(({ type }) => type === "threat");
  return threats.reduce((total, { power }) => total + power, 0);
}

/** Sample skills and items. Healing draws threat, which is a score term of this game's own. */
const sampleRules: EncounterRules = {
  skills: {
    taunt: selfBuff("taunt", 0, 1),
    guard: selfBuff("def", 8, 2),
    vanish: selfBuff("untargetable", 0, 2),
    mend: {
      aim: "ally",
      effects: ({ actor, target }) => [
        { kind: "heal", target: target.id, amount: 26 },
        buff(actor.id, "threat", 12, 2),
      ],
    },
    fireball: {
      aim: "enemy",
      effects: ({ actor, target }, chance) => [
        { kind: "damage", target: target.id, amount: actor.atk + chance.roll("1d9 + 7") },
      ],
    },
  },
  items: {
    potion: {
      aim: "ally",
      effects: ({ target }) => [{ kind: "heal", target: target.id, amount: 20 }],
    },
  },
  targeting: { terms: { threat: threatOf } },
};

/** The sample rules. A battle with moves or formulas of its own gets only the skills and items. */
export function rulesFor({ players, enemies, profile }: EncounterDefinition): EncounterRules {
  const profiles = [profile, ...enemies.map((enemy) => enemy.profile)];
  const hasOwnRules =
    [...players, ...enemies].some(({ moves }) => moves) ||
    profiles.some(
      (each) => typeof each === "object" && (each?.terms || each?.weight !== undefined),
    );
  return hasOwnRules ? { skills: sampleRules.skills, items: sampleRules.items } : sampleRules;
}
