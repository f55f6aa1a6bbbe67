import { CELLS, STRATEGY_FIELDS } from "@oddsmith/tactic";
import fc from "fast-check";
import { createExperience, recordMatch, withTacticSlot } from "../src/index.js";

export const SEEDED = { seed: 1, numRuns: 100 };

export const press = { formation: "4-3-3", strategy: { pressing: "intense", line: "high" } };
export const bunker = { formation: "5-4-1", strategy: { pressing: "passive", line: "low" } };

export function edited(tactic, strategy) {
  return { ...tactic, strategy: { ...tactic.strategy, ...strategy } };
}

export function afterMatches(count, tactic = press, settings = {}) {
  return recordMatch(createExperience("lume", settings), tactic, 90 * count);
}

export function withSlots(club, ...tactics) {
  return tactics.reduce((next, tactic, index) => withTacticSlot(next, index, tactic), club);
}

/** The first problem that `work` throws. */
export function problemOf(work) {
  try {
    work();
  } catch (error) {
    if (error.problems) return error.problems[0];
    throw error;
  }
  throw new Error("Expected an error.");
}

const anyValue = (field) =>
  field.kind === "choice" ? fc.constantFrom(...field.values) : fc.integer({ min: 0, max: 100 });

/** Any tactic, half-edited ones included. */
export const anyTactic = fc.record({
  formation: fc.array(fc.record({ cell: fc.constantFrom(...CELLS) }), { maxLength: 13 }),
  strategy: fc.record(
    Object.fromEntries(Object.entries(STRATEGY_FIELDS).map(([name, f]) => [name, anyValue(f)])),
  ),
});
