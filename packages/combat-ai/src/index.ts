export type { Accuracy, PredictionOptions, Progress, SamplingReason } from "@oddsmith/analysis";
export { createRng, type Rng, type RngState, type Seed, type SeededRng } from "@oddsmith/chance";
export { OddsmithError, type Path, type Problem } from "@oddsmith/validation";
export {
  type Candidate,
  type Exclusion,
  explainOdds,
  explainPick,
  type OddsExplanation,
  type PickExplanation,
  type RankedCandidate,
} from "./explain/explain.js";
export { formatExclusion, formatExplanation } from "./explain/format.js";
export { buildEligibleTargets, type ItemHolder, type TargetLookups } from "./monsters/eligible.js";
export { loadParty, type Party, type PartyDefinition } from "./monsters/party.js";
export { expectedShares, pickEnemyTargetByDEF, targetOdds } from "./monsters/standard.js";
export {
  type Buff,
  calculateEffectiveDefense,
  type HeldItem,
  type Monster,
  monsterTargeting,
  type Target,
} from "./monsters/target.js";
export type { Knob, Setting, Stat, Variation } from "./predict/knob.js";
export { pickOdds } from "./predict/odds.js";
export type { RangeOptions } from "./predict/range.js";
export { attackShares, type ShareOptions, type Shares } from "./predict/shares.js";
export {
  type KnobOptions,
  type SweepOptions,
  type SweepPoint,
  sweepShares,
  type TuneOptions,
  type Tuning,
  tuneShare,
} from "./predict/tuning.js";
export { defineProfile } from "./profile/define.js";
export type { Profile, ProfileDefinition, ProfileName } from "./profile/profile.js";
export { defineTargeting } from "./targeting/define.js";
export { decayFocus, recordHit } from "./targeting/focus.js";
export { type GridCell, type GridMetric, gridDistance } from "./targeting/grid.js";
export { type Decision, type PickOptions, pickTarget } from "./targeting/pick.js";
export type {
  BattleLine,
  Focus,
  Reader,
  Situation,
  SituationArgument,
  Targeting,
  TargetingDefinition,
} from "./targeting/types.js";
