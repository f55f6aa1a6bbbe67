import { failWrongType, isRecord, own } from "@oddsmith/validation";
import { dictionary, type Schema, validate } from "@oddsmith/validation/schema";
import * as z from "zod/mini";
import type { Book } from "../book/book.js";
import { COMBAT_SKILLS, DAMAGE_LEVELS } from "../book/default-rules.js";
import { half, type Modifier, type Sheet } from "../rules/sheet.js";

/** Who the character is. No rule reads any of it but `occupation`. */
export interface CharacterProfile {
  readonly name: string;
  /** The occupation to start with. Usually null: the book offers the choice. */
  readonly occupation: string | null;
  readonly age: number;
  readonly backstory: string;
  /** Notes on people, by name. */
  readonly contacts: Readonly<Record<string, string>>;
  readonly caseFiles: readonly string[];
  /** The marks by which the character's magic is known. */
  readonly signare: readonly string[];
}

/** A value, and the half of it that a hard success needs. */
export interface Rating {
  readonly full: number;
  readonly half: number;
}

/** Points that are spent, and can be restored up to where they started. */
export interface Pool {
  readonly starting: number;
  readonly current: number;
}

/** The whole sheet, laid out for reading. */
export interface CharacterSheet {
  readonly info: Pick<CharacterProfile, "name" | "occupation" | "age" | "backstory">;
  readonly contacts: Readonly<Record<string, string>>;
  readonly caseFiles: readonly string[];
  readonly magic: { readonly spells: readonly string[]; readonly signare: readonly string[] };
  readonly characteristics: Readonly<Record<string, Rating>>;
  readonly resources: { readonly luck: Pool; readonly magicPoints: Pool; readonly mov: number };
  /** Expert skills are those that the book's starting sheet lacks. */
  readonly skills: Readonly<
    Record<"common" | "combat" | "expert", Readonly<Record<string, Rating>>>
  >;
  readonly status: {
    /** The names of damage 0 to 4, from Healthy to Impaired. */
    readonly damageLevels: readonly string[];
    readonly damageTaken: number;
    readonly modifiers: readonly Modifier[];
  };
  readonly inventory: {
    readonly equipment: readonly string[];
    readonly weapons: readonly string[];
  };
  readonly flags: readonly string[];
  readonly counters: Readonly<Record<string, number>>;
  /** The pages entered so far, in order. */
  readonly pageHistory: readonly string[];
}

export const DEFAULT_PROFILE: CharacterProfile = {
  name: "Agent",
  occupation: null,
  age: 30,
  backstory: "",
  contacts: {},
  caseFiles: [],
  signare: [],
};

const MOVEMENT = 8;

export function profileFields(): {
  [Key in keyof CharacterProfile]: Schema<CharacterProfile[Key]>;
} {
  return {
    name: z.string(),
    occupation: z.nullable(z.string()),
    age: z.int().check(z.gte(0)),
    backstory: z.string(),
    contacts: dictionary(z.string()),
    caseFiles: z.array(z.string()),
    signare: z.array(z.string()),
  };
}

/** The person whom the player plays. It never changes: the game holds what does. */
export class Character {
  readonly profile: CharacterProfile;

  constructor(profile: Partial<CharacterProfile> | string = {}) {
    const fields = typeof profile === "string" ? { name: profile } : profile;
    if (!isRecord(fields)) {
      failWrongType([], "a name or a profile", profile);
    }
    const given = Object.entries(fields);
    this.profile = validate(z.strictObject(profileFields()), {
      ...DEFAULT_PROFILE,
      ...Object.fromEntries(given.filter(([, value]) => value !== undefined)),
    });
  }
}

function rated(
  values: Readonly<Record<string, number>>,
  isListed = (_name: string) => true,
): Record<string, Rating> {
  const entries = Object.entries(values).filter(([name]) => isListed(name));
  return Object.fromEntries(entries.map(([name, full]) => [name, { full, half: half(full) }]));
}

export function layOutSheet(
  sheet: Sheet,
  book: Book,
  { name, age, backstory, contacts, caseFiles, signare }: CharacterProfile,
  pageHistory: readonly string[],
): CharacterSheet {
  const groupOf = (skill: string): string => {
    if (COMBAT_SKILLS.includes(skill)) return "combat";
    return own(book.rules.sheet.skills, skill) === undefined ? "expert" : "common";
  };
  const skillsIn = (group: string) => rated(sheet.skills, (skill) => groupOf(skill) === group);
  return {
    info: { name, occupation: sheet.occupation, age, backstory },
    contacts,
    caseFiles,
    magic: { spells: sheet.spells, signare },
    characteristics: rated(sheet.characteristics),
    resources: {
      luck: { starting: sheet.startingLuck, current: sheet.luck },
      magicPoints: { starting: sheet.startingMagicPoints, current: sheet.magicPoints },
      mov: MOVEMENT,
    },
    skills: { common: skillsIn("common"), combat: skillsIn("combat"), expert: skillsIn("expert") },
    status: { damageLevels: DAMAGE_LEVELS, damageTaken: sheet.damage, modifiers: sheet.modifiers },
    inventory: { equipment: sheet.equipment, weapons: sheet.weapons },
    flags: sheet.flags,
    counters: sheet.counters,
    pageHistory,
  };
}
