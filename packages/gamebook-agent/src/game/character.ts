import { failWrongType, isRecord } from "@oddsmith/validation";
import { dictionary, type Schema, validate } from "@oddsmith/validation/schema";
import * as z from "zod/mini";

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

export const DEFAULT_PROFILE: CharacterProfile = {
  name: "Agent",
  occupation: null,
  age: 30,
  backstory: "",
  contacts: {},
  caseFiles: [],
  signare: [],
};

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
