import type { StrategyFields, Tactic } from "@oddsmith/tactic";
import type { ClubExperience } from "../club/experience.js";
import { explainFamiliarity, type FeatureShare } from "../measure/familiarity.js";
import type { Familiarity } from "../model/curve.js";
import type { Axis } from "../model/features.js";

/** One part of a tactic that an edit changes. */
export interface FeatureChange {
  readonly axis: Axis;
  /** `sectors`, `shape` or `cell`, or the name of a strategy field. */
  readonly name: string;
  /** The values given up. Only `cell` can have none, or several. */
  readonly from: readonly string[];
  /** The values taken on. A slider that stays in its band has it on both sides. */
  readonly to: readonly string[];
  /** What it takes from `overall`. It is negative where the club knows the new value better. */
  readonly cost: number;
}

/** What an edit does to familiarity. */
export interface EditCost {
  readonly before: Familiarity;
  readonly after: Familiarity;
  /** `before` less `after`, on each axis. */
  readonly cost: Familiarity;
  /** The costliest first. Their costs add up to `cost.overall`. */
  readonly changes: readonly FeatureChange[];
}

/** What changing one tactic into another would cost a club, feature by feature. */
export function editCost<Fields extends StrategyFields>(
  experience: ClubExperience<Fields>,
  from: Tactic<NoInfer<Fields>>,
  to: Tactic<NoInfer<Fields>>,
): EditCost {
  const { features: oldFeatures, ...before } = explainFamiliarity(experience, from);
  const { features: newFeatures, ...after } = explainFamiliarity(experience, to);
  const parts = new Map([...oldFeatures, ...newFeatures].map((f) => [`${f.axis}.${f.name}`, f]));
  const changes = [...parts.values()].flatMap(({ axis, name }) => {
    const inPart = (feature: FeatureShare): boolean =>
      feature.axis === axis && feature.name === name;
    const change = compare(oldFeatures.filter(inPart), newFeatures.filter(inPart));
    return change ? [{ axis, name, ...change }] : [];
  });
  const cost = {
    overall: before.overall - after.overall,
    formation: before.formation - after.formation,
    strategy: before.strategy - after.strategy,
  };
  return { before, after, cost, changes: changes.sort((a, b) => b.cost - a.cost) };
}

function compare(
  before: readonly FeatureShare[],
  after: readonly FeatureShare[],
): Pick<FeatureChange, "from" | "to" | "cost"> | undefined {
  const total = (features: readonly FeatureShare[]): number =>
    features.reduce((sum, { contribution }) => sum + contribution, 0);
  const cost = total(before) - total(after);
  const oldValues = before.map(({ value }) => value);
  const newValues = after.map(({ value }) => value);
  const from = oldValues.filter((value) => !newValues.includes(value));
  const to = newValues.filter((value) => !oldValues.includes(value));
  if (from.length + to.length > 0) return { from, to, cost };
  return cost === 0 ? undefined : { from: oldValues, to: newValues, cost };
}
