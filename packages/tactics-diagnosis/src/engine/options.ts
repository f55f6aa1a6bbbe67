import {
  type NoFields,
  notAmong,
  SLOT_LIMIT,
  type StrategyFields,
  type Terms,
  termsIn,
  type Vocabulary,
  wrongType,
} from "@oddsmith/tactic";
import { failIfAny, isRecord, own, type Problem, unknownName } from "@oddsmith/validation";
import type { Need } from "../ratings/scout.js";
import { outOfRange, RATING_KEYS, type RatingOptions } from "../ratings/yardstick.js";
import type { RuleCode } from "../rules/codes.js";
import { type CompiledConditions, compileConditions, lackingFields } from "../rules/conditions.js";
import { RULES } from "../rules/index.js";
import type { Rule, Severity } from "../rules/rule.js";
import { checkRules, SEVERITIES } from "./define-rules.js";

/** How to diagnose, and the game's vocabulary. Every option may be left out. */
export interface DiagnoseOptions<
  Fields extends StrategyFields = NoFields,
  Custom extends string = never,
> extends Vocabulary<Fields>,
    RatingOptions {
  /** Turns a rule off, or changes its severity, by code. */
  readonly rules?: { readonly [Code in RuleCode | NoInfer<Custom>]?: Severity | "off" };
  /** A game's own rules, by code. */
  readonly customRules?: Readonly<Record<Custom, Rule<NoInfer<Fields>>>>;
  /** How many slots a line-up should have, the keeper's included. The default is 11. */
  readonly teamSize?: number;
}

/** A rule with its code, and nothing left implicit. */
export interface CompiledRule extends Pick<Rule, "layer" | "kind" | "severity" | "check"> {
  readonly code: string;
  readonly isBuiltIn: boolean;
  readonly conditions: CompiledConditions;
  readonly needs: readonly Need[];
  readonly supersedes: readonly string[];
}

const KEYS = ["rules", "customRules", "teamSize", ...RATING_KEYS];
const LEVELS = ["off", ...SEVERITIES];
const LAYER_NEEDS = { strategy: [], formation: [], roles: ["roles"], squad: ["players"] };
const BUILT_IN = compileRules(RULES, true);

function compileRules(rules: Readonly<Record<string, Rule>>, isBuiltIn: boolean): CompiledRule[] {
  return Object.entries(rules).map(([code, rule]) => {
    const { layer, kind, severity, check, supersedes = [] } = rule;
    const needs = [...new Set([...LAYER_NEEDS[layer], ...(rule.needs ?? [])])];
    const conditions = compileConditions(rule.when);
    return { code, isBuiltIn, layer, kind, severity, conditions, needs, supersedes, check };
  });
}

/** Checks the options, and gives the rules to run. */
export function resolveOptions(options: DiagnoseOptions<NoFields, string>): {
  rules: readonly CompiledRule[];
  terms: Terms;
  teamSize: number;
} {
  const terms = termsIn(options, KEYS);
  const { customRules, teamSize = 11 } = options;
  const problems: Problem[] = [];
  if (customRules !== undefined) checkRules(customRules, terms, problems);
  if (!Number.isInteger(teamSize) || teamSize < 1 || teamSize > SLOT_LIMIT) {
    problems.push(outOfRange("teamSize", `a whole number from 1 to ${SLOT_LIMIT}`, teamSize));
  }
  failIfAny(problems);
  const builtIn = options.builtInFields
    ? BUILT_IN.map((rule) => needingFields(rule, terms))
    : BUILT_IN;
  const rules = customRules ? [...builtIn, ...compileRules(customRules, false)] : builtIn;
  return { rules: configure(rules, options.rules), terms, teamSize };
}

/** A rule needs the fields that it asks about and the game lacks, and so is always skipped. */
function needingFields(rule: CompiledRule, terms: Terms): CompiledRule {
  return { ...rule, needs: [...rule.needs, ...lackingFields(rule.conditions, terms)] };
}

function configure(
  rules: readonly CompiledRule[],
  levels: Readonly<Record<string, Severity | "off" | undefined>> | undefined,
): readonly CompiledRule[] {
  if (levels === undefined) return rules;
  failIfAny(problemsOfLevels(levels, rules));
  return rules.flatMap((rule) => {
    const severity = own(levels, rule.code);
    if (severity === undefined) return rule;
    return severity === "off" ? [] : { ...rule, severity };
  });
}

function problemsOfLevels(levels: unknown, rules: readonly CompiledRule[]): Problem[] {
  if (!isRecord(levels)) return [wrongType(["rules"], "an object of severities by code", levels)];
  const codes = rules.map(({ code }) => code);
  return Object.entries(levels).flatMap(([code, level]) => {
    const path = ["rules", code];
    if (!codes.includes(code)) return unknownName("unknown_rule", path, "rule", code, codes);
    return level === undefined ? [] : notAmong(level, LEVELS, path);
  });
}
