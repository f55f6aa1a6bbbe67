import {
  type Check,
  checked,
  type NoFields,
  type StrategyFields,
  type Terms,
  termsIn,
  type Vocabulary,
  valuesOf,
} from "@oddsmith/tactic";
import { describeValue, hasOwn, own } from "@oddsmith/validation";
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
  checkRules(rules, termsIn(vocabulary));
  return rules;
}

export function checkRules(rules: unknown, terms: Terms): void {
  checked(["customRules"], (check) => {
    const entries = check.entriesOf(rules, "an object of rules by code");
    const codes = [...Object.keys(RULES), ...entries.map(([code]) => code)];
    for (const [code, rule] of entries) {
      if (hasOwn(RULES, code)) {
        const message = `${describeValue(code)} is a built-in rule. Turn it off, and use a new code.`;
        check.at(code).report("duplicate_id", message);
      }
      checkRule(rule, terms, codes, check.at(code));
    }
  });
}

function checkRule(rule: unknown, terms: Terms, codes: readonly string[], check: Check): void {
  if (!check.isObject(rule, "a rule")) return;
  check.at("layer").isOneOf(rule.layer, LAYERS);
  check.at("kind").isOneOf(rule.kind, KINDS);
  check.at("severity").isOneOf(rule.severity, SEVERITIES);
  checkConditions(rule.when ?? {}, terms.fields, check.at("when"));
  check.at("needs").listOf(rule.needs ?? [], [...NEEDS, ...terms.attributes.sources.keys()]);
  check.at("supersedes").listOf(rule.supersedes ?? [], codes);
  check.hasKeys(rule, KEYS);
  if (typeof rule.check !== "function" && (rule.check !== undefined || rule.when === undefined)) {
    check.at("check").wrongType("a function, or `when` alone", rule.check);
  }
}

function checkConditions(when: unknown, fields: StrategyFields, check: Check): void {
  for (const [name, wanted] of check.entriesOf(when)) {
    const field = own(fields, name);
    const condition = check.at(name);
    if (!field) condition.unknownName("unknown_field", "strategy field", name, Object.keys(fields));
    else for (const value of [wanted ?? []].flat()) condition.isOneOf(value, valuesOf(field));
  }
}
