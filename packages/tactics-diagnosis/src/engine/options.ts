import {
  allFields,
  checkKeys,
  type NoFields,
  notAmong,
  SLOT_LIMIT,
  type StrategyFields,
  wrongType,
} from "@oddsmith/tactic";
import { failIfAny, isRecord, own, type Problem, unknownName } from "@oddsmith/validation";
import { checkLeague, type League } from "../ratings/league.js";
import { USUAL_MARGIN } from "../ratings/reference.js";
import type { RuleCode } from "../rules/codes.js";
import { RULES } from "../rules/index.js";
import { type CompiledRule, compileRules } from "./compile.js";
import { checkRules, SEVERITIES } from "./define-rules.js";
import type { Rule, Severity } from "./rule.js";

/** How to diagnose. Every option may be left out. */
export interface DiagnoseOptions<
  Fields extends StrategyFields = NoFields,
  Custom extends string = never,
> {
  /** Turns a rule off, or changes its severity, by code. */
  readonly rules?: { readonly [Code in RuleCode | NoInfer<Custom>]?: Severity | "off" };
  /** A team's own rules, by code. */
  readonly customRules?: Readonly<Record<Custom, Rule<NoInfer<Fields>>>>;
  /** A team's own strategy fields. */
  readonly fields?: Fields;
  /** How many slots a line-up should have, the keeper's included. The default is 11. */
  readonly teamSize?: number;
  /** What players are rated against. The default is the line-up's own level. */
  readonly league?: League;
  /** How far from the reference an attribute is poor or good. The default is 0.06. */
  readonly margin?: number;
}

/** Options that are checked, with their defaults. */
export interface Settings {
  readonly rules: readonly CompiledRule[];
  readonly fields: StrategyFields;
  readonly teamSize: number;
  readonly league: League | undefined;
  readonly margin: number;
}

const KEYS = ["rules", "customRules", "fields", "teamSize", "league", "margin"];
const LEVELS = ["off", ...SEVERITIES];
const BUILT_IN = compileRules(RULES);

export function settle(options: DiagnoseOptions<NoFields, string>): Settings {
  if (!isRecord(options as unknown)) failIfAny([wrongType(["options"], "an object", options)]);
  const { customRules, league, teamSize = 11, margin = USUAL_MARGIN } = options;
  const fields = allFields(options.fields);
  const problems: Problem[] = [];
  checkKeys(options, KEYS, ["options"], problems);
  if (customRules !== undefined) checkRules(customRules, fields, problems);
  if (league !== undefined) checkLeague(league, problems);
  if (!Number.isInteger(teamSize) || teamSize < 1 || teamSize > SLOT_LIMIT) {
    problems.push(outOfRange("teamSize", `a whole number from 1 to ${SLOT_LIMIT}`, teamSize));
  }
  if (!(typeof margin === "number" && margin > 0 && margin <= 1)) {
    problems.push(outOfRange("margin", "a number above 0, up to 1", margin));
  }
  failIfAny(problems);
  const rules = customRules ? [...BUILT_IN, ...compileRules(customRules)] : BUILT_IN;
  return { rules: configure(rules, options.rules), fields, teamSize, league, margin };
}

function outOfRange(option: string, expected: string, found: unknown): Problem {
  const problem = wrongType([option], expected, found);
  return typeof found === "number" ? { ...problem, code: "out_of_range" } : problem;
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
