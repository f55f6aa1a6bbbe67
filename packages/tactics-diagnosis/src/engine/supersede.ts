import { hasOwn } from "@oddsmith/validation";
import type { Insight, SupersededRule } from "./insight.js";

export interface Raised {
  readonly insight: Insight<string>;
  readonly supersedes: readonly string[];
}

/**
 * Drops the insights that others supersede. One that is dropped supersedes nothing itself, so of
 * two that supersede each other, one is kept.
 */
export function dropSuperseded(raised: readonly Raised[]): {
  kept: Insight<string>[];
  superseded: SupersededRule<string>[];
} {
  const kept = new Set(raised.map(({ insight }) => insight));
  const superseded: SupersededRule<string>[] = [];
  // Strengths go last, so that one which a conflict removes does not supersede others first.
  const inTurn = [...raised].sort((a, b) => Number(isStrength(a)) - Number(isStrength(b)));
  for (const source of inTurn) {
    if (!kept.has(source.insight)) continue;
    for (const other of kept) {
      if (other === source.insight || !hides(source, other)) continue;
      kept.delete(other);
      const entry = { code: other.code, by: source.insight.code };
      if (!superseded.some(({ code, by }) => code === entry.code && by === entry.by)) {
        superseded.push(entry);
      }
    }
  }
  return { kept: [...kept], superseded };
}

function isStrength({ insight }: Raised): boolean {
  return insight.kind === "strength";
}

function hides({ insight, supersedes }: Raised, other: Insight<string>): boolean {
  const { side, fields } = insight.evidence;
  if (supersedes.includes(other.code)) {
    return !side || !other.evidence.side || side === other.evidence.side;
  }
  const undoes =
    insight.kind === "conflict" && insight.severity === "critical" && other.kind === "strength";
  return undoes && Object.keys(fields).some((name) => hasOwn(other.evidence.fields, name));
}
