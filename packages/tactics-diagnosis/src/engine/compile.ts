import type { Need } from "../ratings/scout.js";
import { type CompiledConditions, compileConditions } from "../rules/conditions.js";
import type { InsightKind, Layer, Rule, Severity } from "../rules/rule.js";

/** A rule with its code, and nothing left implicit. */
export interface CompiledRule {
  readonly code: string;
  readonly layer: Layer;
  readonly kind: InsightKind;
  readonly severity: Severity;
  readonly conditions: CompiledConditions;
  readonly needs: readonly Need[];
  readonly supersedes: readonly string[];
  readonly check: Rule["check"];
}

const LAYER_NEEDS: Readonly<Record<Layer, readonly Need[]>> = {
  strategy: [],
  formation: [],
  roles: ["roles"],
  squad: ["players"],
};

export function compileRules(rules: Readonly<Record<string, Rule>>): CompiledRule[] {
  return Object.entries(rules).map(([code, rule]) => ({
    code,
    layer: rule.layer,
    kind: rule.kind,
    severity: rule.severity,
    conditions: compileConditions(rule.when),
    needs: [...new Set([...LAYER_NEEDS[rule.layer], ...(rule.needs ?? [])])],
    supersedes: rule.supersedes ?? [],
    check: rule.check,
  }));
}
