import {
  checkKeys,
  checkList,
  type NoFields,
  notAmong,
  type StrategyFields,
  type Terms,
  termsIn,
  type Vocabulary,
  valuesOf,
  wrongType,
} from "@oddsmith/tactic";
import {
  describeValue,
  failIfAny,
  hasOwn,
  isRecord,
  own,
  type Path,
  type Problem,
  unknownName,
} from "@oddsmith/validation";
import { RULES } from "../rules/index.js";
import type { Rule, Severity } from "../rules/rule.js";

/** From the most severe to the least. */
export const SEVERITIES: readonly Severity[] = ["critical", "warning", "info"];

const LAYERS = ["strategy", "formation", "roles", "squad"];
const KINDS = ["conflict", "weakness", "strength"];
const NEEDS = ["roles", "players", "positions", "full_side"];
const KEYS = ["layer", "kind", "severity", "when", "description", "needs", "supersedes", "check"];

/**
 * Declares a game's own rules, by code. Pass the result to `diagnose` as `customRules`. Give codes
 * a prefix with a slash, as in `club/no_left_footer`, so that no later built-in rule takes them.
 */
export function defineRules<Code extends string, const Fields extends StrategyFields = NoFields>(
  rules: Readonly<Record<Code, Rule<NoInfer<Fields>>>>,
  vocabulary: Vocabulary<Fields> = {},
): Readonly<Record<Code, Rule<Fields>>> {
  const problems: Problem[] = [];
  checkRules(rules, termsIn(vocabulary), problems);
  failIfAny(problems);
  return rules;
}

export function checkRules(rules: unknown, terms: Terms, problems: Problem[]): void {
  if (!isRecord(rules)) {
    problems.push(wrongType(["customRules"], "an object of rules by code", rules));
    return;
  }
  const codes = [...Object.keys(RULES), ...Object.keys(rules)];
  for (const [code, rule] of Object.entries(rules)) {
    const path = ["customRules", code];
    if (hasOwn(RULES, code)) {
      const message = `${describeValue(code)} is a built-in rule. Turn it off, and use a new code.`;
      problems.push({ code: "duplicate_id", path, message });
    }
    if (isRecord(rule)) problems.push(...problemsOfRule(rule, path, terms, codes));
    else problems.push(wrongType(path, "a rule", rule));
  }
}

function problemsOfRule(
  rule: Record<string, unknown>,
  path: Path,
  { fields, attributes }: Terms,
  codes: readonly string[],
): Problem[] {
  const problems = [
    ...notAmong(rule.layer, LAYERS, [...path, "layer"]),
    ...notAmong(rule.kind, KINDS, [...path, "kind"]),
    ...notAmong(rule.severity, SEVERITIES, [...path, "severity"]),
    ...problemsOfConditions(rule.when ?? {}, fields, [...path, "when"]),
  ];
  const needs = [...NEEDS, ...attributes.sources.keys()];
  checkList(rule.needs ?? [], needs, [...path, "needs"], problems);
  checkList(rule.supersedes ?? [], codes, [...path, "supersedes"], problems);
  checkKeys(rule, KEYS, path, problems);
  if (typeof rule.check !== "function" && (rule.check !== undefined || rule.when === undefined)) {
    problems.push(wrongType([...path, "check"], "a function, or `when` alone", rule.check));
  }
  return problems;
}

function problemsOfConditions(when: unknown, fields: StrategyFields, path: Path): Problem[] {
  if (!isRecord(when)) return [wrongType(path, "an object", when)];
  return Object.entries(when).flatMap(([name, wanted]) => {
    const field = own(fields, name);
    const place = [...path, name];
    if (!field) {
      return unknownName("unknown_field", place, "strategy field", name, Object.keys(fields));
    }
    return [wanted ?? []].flat().flatMap((value) => notAmong(value, valuesOf(field), place));
  });
}
