import type { Path } from "@oddsmith/validation";
import { FULL_HEALTH } from "../book/default-rules.js";
import type { ConditionDefinition, ConditionTest } from "../book/definition.js";
import type { SymbolTable } from "./symbols.js";
import { all, any, not, type Value, within } from "./values.js";

/** Compiles the condition under one key of a definition, if there is one. */
export function conditionUnder<Key extends string>(
  definition: { readonly [Name in Key]?: ConditionDefinition },
  key: Key,
  path: Path,
  symbols: SymbolTable,
): Value | undefined {
  const condition = definition[key];
  if (condition === undefined) return undefined;
  return symbols.consult(compileCondition(condition, [...path, key], symbols));
}

function compileCondition(condition: ConditionDefinition, path: Path, symbols: SymbolTable): Value {
  if (typeof condition === "string") return compileBare(condition, path, symbols);
  const each = (key: "all" | "any"): Value[] =>
    (condition[key] ?? []).map((part, at) => compileCondition(part, [...path, key, at], symbols));
  const { flag, item, spell, occupation } = condition;
  if (condition.all) return all(each("all"));
  if (condition.any) return any(each("any"));
  if (condition.not) return not(compileCondition(condition.not, [...path, "not"], symbols));
  if (flag) return symbols.flag(flag);
  if (item) return symbols.carries(item);
  if (spell) return symbols.spell(spell);
  if (occupation) return symbols.occupation(occupation);
  return compileBounds(numberOf(condition, symbols), condition);
}

function compileBare(text: string, path: Path, symbols: SymbolTable): Value {
  if (text === FULL_HEALTH && symbols.book.source.usesSheet) return not(symbols.resource("damage"));
  if (!symbols.isFormula(text)) return symbols.flag(text);
  // In a scene, `item.ware` is far more likely meant for one of the scene's names.
  const mayWait = path[0] !== "scenes" && (path.includes("show_if") || path.includes("requires"));
  return symbols.formula(text, path, { mayRoll: false, mayWait });
}

function numberOf(test: ConditionTest, symbols: SymbolTable): Value {
  if (test.resource) return symbols.resource(test.resource);
  if (test.counter) return symbols.counter(test.counter);
  return symbols.rating(test.skill ?? test.characteristic ?? "");
}

function compileBounds(number: Value, { at_least, at_most, equals }: ConditionTest): Value {
  if ((at_least ?? at_most ?? equals) === undefined) return within(number, 1, Infinity);
  const min = Math.max(at_least ?? -Infinity, equals ?? -Infinity);
  return within(number, min, Math.min(at_most ?? Infinity, equals ?? Infinity));
}
