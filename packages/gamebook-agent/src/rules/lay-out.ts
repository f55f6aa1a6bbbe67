import { own } from "@oddsmith/validation";
import { COMBAT_SKILLS, DAMAGE_LEVELS } from "../book/default-rules.js";
import type { Sheet } from "../book/sheet.js";
import type { Rating, SheetView } from "../engine/view.js";
import type { Rules } from "./rules.js";
import { half } from "./values.js";

const MOVEMENT = 8;

function rated(
  values: Readonly<Record<string, number>>,
  isListed = (_name: string) => true,
): Record<string, Rating> {
  const entries = Object.entries(values).filter(([name]) => isListed(name));
  return Object.fromEntries(entries.map(([name, full]) => [name, { full, half: half(full) }]));
}

export function layOutSheet(sheet: Sheet, rules: Rules): Partial<SheetView> {
  // A save keeps a counter that the book has since dropped, in case the author brings it back.
  const isShown = ([name]: [string, number]): boolean => {
    const counter = rules.symbols.counterDefinition(name);
    return counter !== undefined && !counter.hidden;
  };
  const belongings = {
    inventory: { equipment: sheet.equipment, weapons: sheet.weapons },
    flags: sheet.flags,
    counters: Object.fromEntries(Object.entries(sheet.counters).filter(isShown)),
  };
  const { header, usesSheet } = rules.book.source;
  return header.sheet === false
    ? belongings
    : {
        ...builtInParts(sheet, rules),
        isBuiltIn: usesSheet || sheet.occupation !== null,
        ...belongings,
      };
}

function builtInParts(sheet: Sheet, rules: Rules): Partial<SheetView> {
  const groupOf = (skill: string): string => {
    if (COMBAT_SKILLS.includes(skill)) return "combat";
    return own(rules.sheet.skills, skill) === undefined ? "expert" : "common";
  };
  const skillsIn = (group: string) => rated(sheet.skills, (skill) => groupOf(skill) === group);
  return {
    occupation: sheet.occupation,
    spells: sheet.spells,
    characteristics: rated(sheet.characteristics),
    resources: {
      luck: { starting: sheet.startingLuck, current: sheet.luck },
      magicPoints: { starting: sheet.startingMagicPoints, current: sheet.magicPoints },
      mov: MOVEMENT,
    },
    skills: { common: skillsIn("common"), combat: skillsIn("combat"), expert: skillsIn("expert") },
    status: { damageLevels: DAMAGE_LEVELS, damageTaken: sheet.damage, modifiers: sheet.modifiers },
  };
}
