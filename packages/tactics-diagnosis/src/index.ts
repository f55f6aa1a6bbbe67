export {
  type Attribute,
  type Attributes,
  type Band,
  type Cell,
  type ChoiceField,
  defineFields,
  type FieldValue,
  formationSlots,
  type Lane,
  type NoFields,
  type Phase,
  PITCH,
  type Place,
  type Player,
  type RoleAxes,
  type Sector,
  type SliderBand,
  type SliderField,
  type Slot,
  STRATEGY_FIELDS,
  type Strategy,
  type StrategyField,
  type StrategyFields,
  type StrategyWith,
  type Tactic,
} from "@oddsmith/tactic";
export { OddsmithError, type Path, type Problem } from "@oddsmith/validation";
export { defineRules } from "./engine/define-rules.js";
export { diagnose } from "./engine/diagnose.js";
export type {
  Diagnosis,
  Evidence,
  Insight,
  PlayerEvidence,
  Rating,
  SkippedRule,
  SlotEvidence,
  SupersededRule,
} from "./engine/insight.js";
export type { DiagnoseOptions } from "./engine/options.js";
export type {
  Condition,
  Conditions,
  Finding,
  InsightKind,
  Layer,
  Need,
  Rule,
  Severity,
} from "./engine/rule.js";
export type { Side, Team, TeamSlot } from "./engine/team.js";
export {
  type FormattedDiagnosis,
  type FormattedInsight,
  formatDiagnosis,
  formatInsight,
} from "./language/format.js";
export {
  defineLocale,
  type Locale,
  type Message,
  type Messages,
  type Wording,
} from "./language/locale.js";
export type { PositionGroup } from "./ratings/groups.js";
export { type League, measureLeague } from "./ratings/league.js";
export type { Scout } from "./ratings/scout.js";
export type { Identity, RuleCode } from "./rules/codes.js";
export { RULES } from "./rules/index.js";
export { formationLabel, loadTactic } from "./tactic/load.js";
export { PRESETS, type Preset } from "./tactic/presets.js";
export { ROLE_AXES, ROLES, type Role, type RoleName } from "./tactic/roles.js";
