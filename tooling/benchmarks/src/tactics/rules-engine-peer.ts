// The diagnosis rules, written as json-rules-engine wants them.
import {
  diagnose,
  RULES,
  type Rule,
  STRATEGY_FIELDS,
  type Tactic,
} from "@oddsmith/tactics-diagnosis";
import { Engine } from "json-rules-engine";

type Test = { fact: string; operator: string; value: unknown };

function strategyTest([fact, wanted]: [string, unknown]): Test {
  if (Array.isArray(wanted)) return { fact, operator: "in", value: wanted };
  const isSlider = STRATEGY_FIELDS[fact as keyof typeof STRATEGY_FIELDS].kind === "slider";
  if (!isSlider) return { fact, operator: "equal", value: wanted };
  return wanted === "high"
    ? { fact, operator: "greaterThan", value: 66 }
    : { fact, operator: "lessThan", value: 34 };
}

/** An engine that tests each rule's `when` itself, and takes what its `check` finds as a fact. */
export function createPeer(): Engine {
  return new Engine(
    Object.entries(RULES).map(([code, { when = {}, check }]) => {
      const checked = check ? [{ fact: code, operator: "equal", value: true }] : [];
      return {
        conditions: { all: [...Object.entries(when).map(strategyTest), ...checked] },
        event: { type: code },
      };
    }),
  );
}

/** The peer gets these ready-made, so counting shapes and rating players is not part of its time. */
export function factsOf(tactic: Tactic): Record<string, unknown> {
  const facts: Record<string, unknown> = {};
  const probe: Rule["check"] = (team, scout) => {
    Object.assign(facts, team.strategy);
    for (const [code, { check }] of Object.entries(RULES))
      facts[code] = [check?.(team, scout)].flat().some(Boolean);
    return false;
  };
  diagnose(tactic, {
    customRules: { probe: { layer: "strategy", kind: "strength", severity: "info", check: probe } },
  });
  return facts;
}
