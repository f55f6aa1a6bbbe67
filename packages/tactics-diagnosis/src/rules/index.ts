import type { RuleCode } from "./codes.js";
import { FORMATION_RULES } from "./formation.js";
import { IDENTITY_RULES } from "./identities.js";
import { PLAYERS_RULES } from "./players.js";
import { ROLES_RULES } from "./roles.js";
import type { Rule } from "./rule.js";
import { SQUAD_RULES } from "./squad.js";
import { STRATEGY_RULES } from "./strategy.js";

/** Every built-in rule, by code. Insights of equal severity come in this order. */
export const RULES: Readonly<Record<RuleCode, Rule>> = {
  ...IDENTITY_RULES,
  ...STRATEGY_RULES,
  ...FORMATION_RULES,
  ...ROLES_RULES,
  ...PLAYERS_RULES,
  ...SQUAD_RULES,
};
