export {
  type Attributes,
  type ChoiceField,
  defineFields,
  defineVocabulary,
  type FieldValue,
  type NoFields,
  type Phase,
  type Player,
  type RoleAxes,
  type RoleDefinition,
  type SliderField,
  type Slot,
  type Strategy,
  type StrategyField,
  type StrategyFields,
  type StrategyWith,
  type Tactic,
  type Vocabulary,
} from "@oddsmith/tactic";
export { OddsmithError, type Path, type Problem } from "@oddsmith/validation";
export { createExperience, loadExperience, withSettings } from "./club/create.js";
export { type ClubExperience, vocabularyOf } from "./club/experience.js";
export {
  type MatchSegment,
  recordMatch,
  recordMatchSegments,
  recordRest,
  recordTraining,
  type TrainingOptions,
} from "./club/record.js";
export { withActiveSlot, withTacticSlot } from "./club/slots.js";
export {
  explainFamiliarity,
  type FamiliarityExplanation,
  type FeatureShare,
  familiarityOf,
} from "./measure/familiarity.js";
export {
  type MatchModifiers,
  MODIFIER_RANGES,
  type ModifierRange,
  matchModifiers,
} from "./measure/modifiers.js";
export type { Familiarity } from "./model/curve.js";
export type { Axis, Feature } from "./model/features.js";
export type { Exposure } from "./model/practice.js";
export type { FamiliaritySettings, ModifierSettings, Weights } from "./model/settings.js";
export { type EditCost, editCost, type FeatureChange } from "./predict/edit-cost.js";
export {
  type Forecast,
  type ForecastOptions,
  forecastFamiliarity,
  type LevelOptions,
  type Routine,
  type TimeToLevel,
  timeToLevel,
} from "./predict/forecast.js";
