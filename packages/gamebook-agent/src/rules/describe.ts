import { FULL_HEALTH } from "../book/default-rules.js";
import type { ConditionDefinition, ConditionTest, Resource } from "../book/definition.js";
import type { SymbolTable } from "./symbols.js";

const RESOURCE_NAMES: Readonly<Record<Resource, string>> = {
  luck: "Luck",
  magic_points: "magic points",
  damage: "damage",
};

/** A condition in words that follow "It needs". */
export function describeCondition(
  condition: ConditionDefinition,
  symbols: SymbolTable,
  isNested = false,
): string {
  if (condition === FULL_HEALTH) return "full health";
  if (typeof condition === "string") {
    return symbols.isFormula(condition) ? condition : `the flag ${condition}`;
  }
  const parts = condition.all ?? condition.any;
  if (parts) {
    const words = parts.map((part) => describeCondition(part, symbols, true));
    const list = words.join(condition.all ? " and " : " or ");
    return isNested ? `(${list})` : list;
  }
  if (condition.not) return `not ${describeCondition(condition.not, symbols, true)}`;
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
