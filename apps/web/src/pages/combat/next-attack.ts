import type { Targeting } from "@oddsmith/combat-ai";
import {
  type Encounter,
  type EnemyTurn,
  encounterTargeting,
  isStanding,
  type Player,
} from "@oddsmith/combat-ai/encounter";
import { rulesFor } from "./stored-skills.js";

/** What the package's predictions take, to say whom the first enemy standing attacks. */
export interface NextAttack {
  readonly targeting: Targeting<Player, EnemyTurn>;
  readonly situation: { readonly focus: Encounter["recentTargets"]; readonly context: EnemyTurn };
}

export function nextAttack(encounter: Encounter): NextAttack {
  const enemy = encounter.enemies.find(isStanding) ?? (encounter.enemies[0] as EnemyTurn["enemy"]);
  return {
    targeting: encounterTargeting(encounter, { rules: rulesFor(encounter), enemy: enemy.id }),
    situation: { focus: encounter.recentTargets, context: { enemy, encounter } },
  };
}
