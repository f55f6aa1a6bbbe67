import type { RuleCode } from "./codes.js";
import { FORMATION_RULES } from "./formation.js";
import { IDENTITY_RULES, identitiesContradictedBy } from "./identities.js";
import { PLAYERS_RULES } from "./players.js";
import { ROLES_RULES } from "./roles.js";
import type { Rule } from "./rule.js";
import { SQUAD_RULES } from "./squad.js";
import { STRATEGY_RULES } from "./strategy.js";

const DECLARED: Readonly<Record<RuleCode, Rule>> = {
  ...IDENTITY_RULES,
  ...STRATEGY_RULES,
  ...FORMATION_RULES,
  ...ROLES_RULES,
  ...PLAYERS_RULES,
  ...SQUAD_RULES,
};

function withholdingIdentities([code, rule]: [string, Rule]): [string, Rule] {
  const supersedes = [...(rule.supersedes ?? []), ...identitiesContradictedBy(code as RuleCode)];
  return [code, supersedes.length > 0 ? { ...rule, supersedes } : rule];
}

/** Every built-in rule, by code. Insights of equal severity come in this order. */
export const RULES: Readonly<Record<RuleCode, Rule>> = Object.fromEntries(
  Object.entries(DECLARED).map(withholdingIdentities),
) as Record<RuleCode, Rule>;
