import { own } from "@oddsmith/validation";
import { FULL_HEALTH } from "../book/default-rules.js";
import type { Condition, ConditionTest, Resource } from "../book/definition.js";
import { rollValue, type Sheet } from "./sheet.js";

/** Where each resource is kept on the sheet. */
export const RESOURCE_FIELDS = {
  luck: "luck",
  magic_points: "magicPoints",
  damage: "damage",
} as const;

/** Whether a condition holds. Where there is none, it does. */
export function holds(condition: Condition | undefined, sheet: Sheet): boolean {
  if (condition === undefined) return true;
  if (condition === FULL_HEALTH) return sheet.damage === 0;
  if (typeof condition === "string") return sheet.flags.includes(condition);
  const { all, any, not, flag, item, spell, occupation } = condition;
  if (all) return all.every((part) => holds(part, sheet));
  if (any) return any.some((part) => holds(part, sheet));
  if (not) return !holds(not, sheet);
  if (flag) return sheet.flags.includes(flag);
  if (item) return sheet.equipment.includes(item) || sheet.weapons.includes(item);
  if (spell) return sheet.spells.includes(spell);
  if (occupation) return sheet.occupation === occupation;
  return isWithin(numberOf(condition, sheet), condition);
}

function numberOf(test: ConditionTest, sheet: Sheet): number {
  if (test.resource) return sheet[RESOURCE_FIELDS[test.resource]];
  if (test.counter) return own(sheet.counters, test.counter) ?? 0;
  return rollValue(sheet, test.skill ?? test.characteristic ?? "");
}

function isWithin(value: number, { at_least, at_most, equals }: ConditionTest): boolean {
  if ((at_least ?? at_most ?? equals) === undefined) return value > 0;
  return value >= (at_least ?? value) && value <= (at_most ?? value) && value === (equals ?? value);
}

const RESOURCE_NAMES: Readonly<Record<Resource, string>> = {
  luck: "Luck",
  magic_points: "magic points",
  damage: "damage",
};

/** A condition in words that follow "It needs". */
export function describeCondition(condition: Condition, isNested = false): string {
  if (condition === FULL_HEALTH) return "full health";
  if (typeof condition === "string") return `the flag ${condition}`;
  const parts = condition.all ?? condition.any;
  if (parts) {
    const words = parts.map((part) => describeCondition(part, true));
    const list = words.join(condition.all ? " and " : " or ");
    return isNested ? `(${list})` : list;
  }
  if (condition.not) return `not ${describeCondition(condition.not, true)}`;
  for (const noun of ["flag", "item", "spell", "occupation"] as const) {
    if (condition[noun]) return `the ${noun} ${condition[noun]}`;
  }
  const { resource, counter, skill, characteristic } = condition;
  const name = resource ? RESOURCE_NAMES[resource] : (counter ?? skill ?? characteristic);
  return `${name} ${describeBounds(condition)}`;
}

function describeBounds({ at_least, at_most, equals }: ConditionTest): string {
  const bounds = Object.entries({ "at least": at_least, "at most": at_most, exactly: equals })
    .filter(([, bound]) => bound !== undefined)
    .map(([words, bound]) => `${words} ${bound}`);
  return bounds.length > 0 ? `of ${bounds.join(" and ")}` : "above 0";
}
