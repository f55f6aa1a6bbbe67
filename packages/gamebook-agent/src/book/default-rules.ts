import type { OccupationDefinition } from "./definition.js";

/** The parts of a header that make up a ruleset. */
export interface Ruleset {
  readonly characteristics: Readonly<Record<string, number>>;
  readonly skills: Readonly<Record<string, number>>;
  readonly luck: number;
  readonly magic_points: number;
  readonly occupations: Readonly<Record<string, OccupationDefinition>>;
}

/** What a book plays by where it has no header. Spread it into a header to extend it. */
export const defaultRules: Ruleset = {
  characteristics: { STR: 50, CON: 50, DEX: 50, INT: 50, POW: 50 },
  skills: {
    Athletics: 30,
    Drive: 30,
    Navigate: 30,
    Observation: 30,
    "Read Person": 30,
    Research: 30,
    Social: 30,
    Stealth: 30,
    Fighting: 30,
    Firearms: 30,
  },
  luck: 50,
  magic_points: 10,
  // Each has a fifth of its POW in magic points.
  occupations: {
    "Police Officer": {
      characteristics: { STR: 65, CON: 60, DEX: 55, INT: 55, POW: 60 },
      skills: {
        Athletics: 65,
        Drive: 60,
        Social: 65,
        Fighting: 65,
        Firearms: 65,
        Law: 70,
        Magic: 60,
      },
      spells: ["Werelight"],
      luck: { base: 50, d10: 2 },
      magic_points: 12,
    },
    "Social Worker": {
      characteristics: { STR: 50, CON: 55, DEX: 50, INT: 70, POW: 65 },
      skills: { Observation: 60, Research: 60, Social: 70, Magic: 60 },
      spells: ["Werelight"],
      luck: { base: 50, d10: 2 },
      magic_points: 13,
    },
    Nurse: {
      characteristics: { STR: 50, CON: 60, DEX: 60, INT: 65, POW: 60 },
      skills: { Observation: 70, "Read Person": 60, Social: 60, Medicine: 70, Magic: 60 },
      spells: ["Werelight"],
      luck: { base: 50, d10: 2 },
      magic_points: 12,
    },
  },
};

/** The names of damage 0 to 4. */
export const DAMAGE_LEVELS: readonly string[] = ["Healthy", "Hurt", "Bloodied", "Down", "Impaired"];

export const DEFEAT_DAMAGE = 4;
export const GAINED_SKILL_VALUE = 60;
export const SPELL_SKILLS: readonly string[] = ["Impello", "Scindere"];
export const COMBAT_SKILLS: readonly string[] = ["Fighting", "Firearms"];
export const BUILT_IN_DEFEAT = "defeat";
export const FULL_HEALTH = "full_health";
export const LUCK = "Luck";
