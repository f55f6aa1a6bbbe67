import { defaultRules } from "./default-rules.js";
import type { HeaderDefinition } from "./definition.js";

/** An extra die on the next rolls of a skill. */
export interface Modifier {
  readonly type: "bonus_dice" | "penalty_dice";
  readonly skill: string;
  /** The rolls that it has left. */
  readonly duration: number;
}

/** Everything about a character that play can change. `CharacterSheet` lays it out for reading. */
export interface Sheet {
  readonly occupation: string | null;
  readonly characteristics: Readonly<Record<string, number>>;
  readonly skills: Readonly<Record<string, number>>;
  readonly spells: readonly string[];
  readonly luck: number;
  readonly startingLuck: number;
  readonly magicPoints: number;
  readonly startingMagicPoints: number;
  /** From 0 to 4, which is defeat. */
  readonly damage: number;
  readonly modifiers: readonly Modifier[];
  readonly equipment: readonly string[];
  readonly weapons: readonly string[];
  readonly flags: readonly string[];
  readonly counters: Readonly<Record<string, number>>;
  /** The ids of the once-only choices that have been taken. */
  readonly taken: readonly string[];
}

const NO_RULES = { characteristics: {}, skills: {}, luck: 0, magic_points: 0 };

/** The sheet before the book opens. A counter that starts by a formula is 0 until then. */
export function startingSheet(header: Omit<HeaderDefinition, "pages">): Sheet {
  const defaults = header.sheet === false ? NO_RULES : defaultRules;
  const { luck = defaults.luck, magic_points = defaults.magic_points } = header;
  const counters = Object.entries(header.counters ?? {});
  return {
    occupation: null,
    characteristics: header.characteristics ?? defaults.characteristics,
    skills: header.skills ?? defaults.skills,
    spells: distinct(header.spells),
    luck,
    startingLuck: luck,
    magicPoints: magic_points,
    startingMagicPoints: magic_points,
    damage: 0,
    modifiers: [],
    equipment: distinct(header.equipment),
    weapons: distinct(header.weapons),
    flags: distinct(header.flags),
    counters: Object.fromEntries(
      counters.map(([name, { start }]) => [name, typeof start === "number" ? start : 0]),
    ),
    taken: [],
  };
}

function distinct(names: readonly string[] = []): readonly string[] {
  return [...new Set(names)];
}
