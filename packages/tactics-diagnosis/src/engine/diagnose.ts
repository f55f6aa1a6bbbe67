import { ATTRIBUTES, type NoFields, type StrategyFields, type Tactic } from "@oddsmith/tactic";
import { referenceFor } from "../ratings/reference.js";
import { Notebook } from "../ratings/scout.js";
import type { RuleCode } from "../rules/codes.js";
import { type CheckedSlot, checkWholeTactic } from "../tactic/load.js";
import type { CompiledRule } from "./compile.js";
import { conditionsHold } from "./conditions.js";
import { SEVERITIES } from "./define-rules.js";
import { gatherEvidence } from "./evidence.js";
import type { Diagnosis, Insight, SkippedRule } from "./insight.js";
import { type DiagnoseOptions, settle } from "./options.js";
import type { Finding, InsightKind, Need } from "./rule.js";
import { dropSuperseded, type Raised } from "./supersede.js";
import { buildTeam, type Team } from "./team.js";

/** Below this, thresholds that were set for eleven a side say nothing true. */
const SMALLEST_FULL_SIDE = 9;

/**
 * Finds a tactic's conflicts, weaknesses and strengths. A half-edited tactic, with ten players or
 * two keepers, gives insights; only what cannot be understood, such as an unknown cell, throws.
 */
export function diagnose<
  const Fields extends StrategyFields = NoFields,
  Custom extends string = never,
>(
  tactic: Tactic<NoInfer<Fields>>,
  options?: DiagnoseOptions<Fields, Custom>,
): Diagnosis<RuleCode | NoInfer<Custom>>;
export function diagnose(
  tactic: unknown,
  options: DiagnoseOptions<NoFields, string> = {},
): Diagnosis<string> {
  const { rules, fields, teamSize, league, margin } = settle(options);
  const checked = checkWholeTactic(tactic, fields);
  const team = buildTeam(checked, teamSize);
  const available = availableIn(checked.slots, teamSize);
  const isLacking = (need: Need): boolean => !available.has(need);
  const reference = referenceFor(team.slots, league);

  const raised: Raised[] = [];
  const skipped: SkippedRule<string>[] = [];
  for (const rule of rules) {
    const { code, kind, layer, severity, supersedes } = rule;
    if (rule.needs.some(isLacking)) {
      skipped.push({ code, layer, needs: rule.needs.filter(isLacking) });
      continue;
    }
    if (!conditionsHold(rule.conditions, team.strategy)) continue;
    const notebook = new Notebook(reference, margin);
    const findings = findingsOf(rule, team, notebook);
    if (notebook.missing.length > 0) {
      skipped.push({ code, layer, needs: notebook.missing });
      continue;
    }
    for (const finding of findings) {
      const evidence = gatherEvidence(rule, finding, team, notebook);
      raised.push({ insight: { code, kind, layer, severity, evidence }, supersedes });
    }
  }

  const { kept, superseded } = dropSuperseded(raised);
  return {
    conflicts: listOf("conflict", kept),
    weaknesses: listOf("weakness", kept),
    strengths: listOf("strength", kept),
    skipped,
    superseded,
  };
}

/** What at least one slot has. A rule that then asks about a slot without it is skipped too. */
function availableIn(slots: readonly CheckedSlot[], teamSize: number): Set<Need> {
  const available = new Set<Need>();
  if (teamSize >= SMALLEST_FULL_SIDE) available.add("full_side");
  if (slots.some(({ role }) => role)) available.add("roles");
  if (!slots.some(({ player }) => player)) return available;
  available.add("players");
  if (slots.some(({ player }) => player?.positions?.length)) available.add("positions");
  for (const attribute of ATTRIBUTES) {
    if (slots.some(({ player }) => player?.attributes?.[attribute] != null)) {
      available.add(attribute);
    }
  }
  return available;
}

function findingsOf({ check }: CompiledRule, team: Team, notebook: Notebook): readonly Finding[] {
  const found = check ? check(team, notebook) : true;
  if (!found) return [];
  if (found === true) return [{}];
  return isList(found) ? found : [found];
}

function isList(found: Finding | readonly Finding[]): found is readonly Finding[] {
  return Array.isArray(found);
}

function listOf(kind: InsightKind, insights: readonly Insight<string>[]): Insight<string>[] {
  return insights
    .filter((insight) => insight.kind === kind)
    .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
}
