import {
  ATTRIBUTES,
  checkKeys,
  type NoFields,
  notAmong,
  type StrategyFields,
  wrongType,
} from "@oddsmith/tactic";
import {
  describeValue,
  failIfAny,
  isRecord,
  own,
  type Path,
  type Problem,
  unknownName,
} from "@oddsmith/validation";
import { RULES } from "../rules/index.js";
import { fieldsIn } from "../tactic/load.js";
import type { Rule, Severity } from "./rule.js";

/** From the most severe to the least. */
export const SEVERITIES: readonly Severity[] = ["critical", "warning", "info"];

const LAYERS = ["strategy", "formation", "roles", "squad"];
const KINDS = ["conflict", "weakness", "strength"];
const NEEDS = ["roles", "players", "positions", "full_side", ...ATTRIBUTES];
const BANDS = ["low", "mid", "high"];
const KEYS = ["layer", "kind", "severity", "when", "description", "needs", "supersedes", "check"];

/**
 * Declares a team's own rules, by code. Pass the result to `diagnose` as `customRules`. Give codes
 * a prefix with a slash, as in `club/no_left_footer`, so that no later built-in rule takes them.
 */
export function defineRules<Code extends string, const Fields extends StrategyFields = NoFields>(
  rules: Readonly<Record<Code, Rule<NoInfer<Fields>>>>,
  options: { readonly fields?: Fields } = {},
): Readonly<Record<Code, Rule<Fields>>> {
  const problems: Problem[] = [];
  checkRules(rules, fieldsIn(options), problems);
  failIfAny(problems);
  return rules;
}

export function checkRules(rules: unknown, fields: StrategyFields, problems: Problem[]): void {
  if (!isRecord(rules)) {
    problems.push(wrongType(["customRules"], "an object of rules by code", rules));
    return;
  }
  const codes = [...Object.keys(RULES), ...Object.keys(rules)];
  for (const [code, rule] of Object.entries(rules)) {
    const path = ["customRules", code];
    if (Object.hasOwn(RULES, code)) {
      const message = `${describeValue(code)} is a built-in rule. Turn it off, and use a new code.`;
      problems.push({ code: "duplicate_id", path, message });
    }
    if (isRecord(rule)) problems.push(...problemsOfRule(rule, path, fields, codes));
    else problems.push(wrongType(path, "a rule", rule));
  }
}

function problemsOfRule(
  rule: Record<string, unknown>,
  path: Path,
  fields: StrategyFields,
  codes: readonly string[],
): Problem[] {
  const problems = [
    ...notAmong(rule.layer, LAYERS, [...path, "layer"]),
    ...notAmong(rule.kind, KINDS, [...path, "kind"]),
    ...notAmong(rule.severity, SEVERITIES, [...path, "severity"]),
    ...problemsOfList(rule.needs, NEEDS, [...path, "needs"]),
    ...problemsOfList(rule.supersedes, codes, [...path, "supersedes"]),
    ...problemsOfConditions(rule.when ?? {}, fields, [...path, "when"]),
  ];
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
    const values = field.kind === "choice" ? field.values : BANDS;
    return [wanted ?? []].flat().flatMap((value) => notAmong(value, values, place));
  });
}

function problemsOfList(list: unknown, known: readonly string[], path: Path): Problem[] {
  if (list === undefined) return [];
  if (!Array.isArray(list)) return [wrongType(path, "a list", list)];
  return list.flatMap((value, index) => notAmong(value, known, [...path, index]));
}
