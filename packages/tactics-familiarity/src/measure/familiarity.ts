import type { StrategyFields, Tactic } from "@oddsmith/tactic";
import { type ClubExperience, modelFor } from "../club/experience.js";
import { axesOf, type Familiarity, levelOf, withBaselines } from "../model/curve.js";
import { type Feature, featuresOf } from "../model/features.js";

/** One feature's part in a club's familiarity with a tactic. */
export interface FeatureShare extends Feature {
  /** The full matches of practice that it has had. */
  readonly exposure: number;
  /** Where it starts for this club. */
  readonly baseline: number;
  /** How well the club knows it, from 0 to 1. Times `weight`, it is its part of its axis. */
  readonly familiarity: number;
  /** Its part of `overall`. These add up to `overall`. */
  readonly contribution: number;
  /** What mastering it would add to `overall`. These add up to what `overall` lacks of 1. */
  readonly missing: number;
}

/** The three axes, and the features that they are made of. */
export interface FamiliarityExplanation extends Familiarity {
  /** Formation first, then the strategy fields in their declared order. */
  readonly features: readonly FeatureShare[];
}

/** How well a club knows a tactic, saved in a slot or not. */
export function familiarityOf<Fields extends StrategyFields>(
  experience: ClubExperience<Fields>,
  tactic: Tactic<NoInfer<Fields>>,
): Familiarity {
  const model = modelFor(experience);
  const features = withBaselines(featuresOf(tactic, model), experience.clubId, model);
  return axesOf(features, experience.exposure, model);
}

/** As `familiarityOf`, with each feature's share. */
export function explainFamiliarity<Fields extends StrategyFields>(
  experience: ClubExperience<Fields>,
  tactic: Tactic<NoInfer<Fields>>,
): FamiliarityExplanation {
  const model = modelFor(experience);
  const { clubId, exposure } = experience;
  const clubFeatures = withBaselines(featuresOf(tactic, model), clubId, model);
  const axisWeights = { strategy: model.weights.strategy, formation: 1 - model.weights.strategy };
  const features = clubFeatures.map((clubFeature): FeatureShare => {
    const { feature, baseline } = clubFeature;
    const familiarity = levelOf(clubFeature, exposure, model);
    const share = feature.weight * axisWeights[feature.axis];
    return {
      ...feature,
      exposure: exposure[feature.key] ?? 0,
      baseline,
      familiarity,
      contribution: share * familiarity,
      missing: share * (1 - familiarity),
    };
  });
  return { ...axesOf(clubFeatures, exposure, model), features };
}
