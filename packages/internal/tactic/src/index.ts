export { checkAttributes, sourcesOf } from "./attributes.js";
export { assertKeys, assertOnScale, type Check, checked, isOnScale } from "./check.js";
export { checkMisplaced, checkPlayer } from "./check-player.js";
export { checkRole } from "./check-role.js";
export { defineFields } from "./fields.js";
export { labelOf, linesOf } from "./formation.js";
export { withMeanings } from "./meanings.js";
export {
  areAlike,
  areNeighbors,
  type Band,
  CELLS,
  type Cell,
  cellNamed,
  compareCells,
  isWide,
  type Lane,
  PITCH,
  type Place,
  type Sector,
  sectorsOf,
  spreadCells,
} from "./pitch.js";
export { cellsOfPosition, type PositionNames } from "./positions.js";
export {
  type FullStrategy,
  inspectTactic,
  type ResolvedSlot,
  type ResolvedTactic,
  resolveTactic,
} from "./resolve.js";
export { formationSlots, SLOT_LIMIT } from "./resolve-formation.js";
export { KEEPER_AXES, ROLE_AXES, type Role, type RoleAxes } from "./role-axes.js";
export {
  ROLE_DEFINITIONS,
  ROLES,
  type RoleDefinition,
  type RoleFoot,
  type RoleName,
} from "./roles.js";
export {
  bandOrChoice,
  type ChoiceField,
  type FieldValue,
  MID_BAND,
  type NoFields,
  type Phase,
  type SliderBand,
  type SliderField,
  STRATEGY_FIELDS,
  type Strategy,
  type StrategyField,
  type StrategyFields,
  type StrategyWith,
  sliderBand,
  valuesOf,
} from "./strategy.js";
export {
  ATTRIBUTES,
  type Attribute,
  type AttributeName,
  type Attributes,
  type AttributeValues,
  type Foot,
  type Player,
  type Slot,
  type Tactic,
} from "./types.js";
export {
  defineVocabulary,
  type Terms,
  termsIn,
  termsOf,
  VOCABULARY_KEYS,
  type Vocabulary,
} from "./vocabulary.js";
