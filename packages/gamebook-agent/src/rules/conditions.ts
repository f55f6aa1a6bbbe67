import type { Path } from "@oddsmith/validation";
import { FULL_HEALTH } from "../book/default-rules.js";
import type { Condition, ConditionTest } from "../book/definition.js";
import type { Lexicon } from "./lexicon.js";
import { all, any, not, type Value, within } from "./values.js";

/** Compiles the condition under one key of a definition, if there is one. */
export function conditionUnder<Key extends string>(
  definition: { readonly [Name in Key]?: Condition },
  key: Key,
  path: Path,
  lexicon: Lexicon,
): Value | undefined {
  const condition = definition[key];
  if (condition === undefined) return undefined;
  return lexicon.consult(compileCondition(condition, [...path, key], lexicon));
}

function compileCondition(condition: Condition, path: Path, lexicon: Lexicon): Value {
  if (typeof condition === "string") return compileBare(condition, path, lexicon);
  const each = (key: "all" | "any"): Value[] =>
    (condition[key] ?? []).map((part, at) => compileCondition(part, [...path, key, at], lexicon));
  const { flag, item, spell, occupation } = condition;
  if (condition.all) return all(each("all"));
  if (condition.any) return any(each("any"));
  if (condition.not) return not(compileCondition(condition.not, [...path, "not"], lexicon));
  if (flag) return lexicon.flag(flag);
  if (item) return lexicon.carries(item);
  if (spell) return lexicon.spell(spell);
  if (occupation) return lexicon.occupation(occupation);
  return compileBounds(numberOf(condition, lexicon), condition);
}

function compileBare(text: string, path: Path, lexicon: Lexicon): Value {
  if (text === FULL_HEALTH && lexicon.book.source.usesSheet) return not(lexicon.resource("damage"));
  if (!lexicon.isFormula(text)) return lexicon.flag(text);
  // In a scene, `item.ware` is far more likely meant for one of the scene's names.
  const mayWait = path[0] !== "scenes" && (path.includes("show_if") || path.includes("requires"));
  const formula = lexicon.formula(text, path, { mayRoll: false, mayWait });
  lexicon.conditionReads.set(text, formula.reads);
  return formula;
}

function numberOf(test: ConditionTest, lexicon: Lexicon): Value {
  if (test.resource) return lexicon.resource(test.resource);
  if (test.counter) return lexicon.counter(test.counter);
  return lexicon.rating(test.skill ?? test.characteristic ?? "");
}

function compileBounds(number: Value, { at_least, at_most, equals }: ConditionTest): Value {
  if ((at_least ?? at_most ?? equals) === undefined) return within(number, 1, Infinity);
  const min = Math.max(at_least ?? -Infinity, equals ?? -Infinity);
  return within(number, min, Math.min(at_most ?? Infinity, equals ?? Infinity));
}
