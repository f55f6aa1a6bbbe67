// The part of the main entry that needs no engine. No bundler can drop the formula parser from a
// file that is in use, so this is built as an entry of its own, and reaches only chance's subpaths.
export type { Seed } from "@oddsmith/chance";
export { createRng, type Rng, type RngState, type SeededRng } from "@oddsmith/chance/rng";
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
export { pickEnemyTargetByDEF, targetOdds } from "./monsters/standard.js";
export {
  type Buff,
  calculateEffectiveDefense,
  type HeldItem,
  type Monster,
  monsterTargeting,
  type Target,
} from "./monsters/target.js";
export { defineProfile } from "./profile/define.js";
export type { Profile, ProfileDefinition, ProfileName } from "./profile/profile.js";
export { defineTargeting } from "./targeting/define.js";
export { decayFocus, recordHit } from "./targeting/focus.js";
export { type GridCell, type GridMetric, gridDistance } from "./targeting/grid.js";
export { pickOdds } from "./targeting/odds.js";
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
