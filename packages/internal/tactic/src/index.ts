export {
  checkKeys,
  isOnScale,
  matchValue,
  notAmong,
  scaleProblem,
  valueProblem,
  wrongType,
} from "./checks.js";
export { allFields, defineFields } from "./fields.js";
export { labelOf, linesOf } from "./formation.js";
export {
  areNeighbors,
  type Band,
  CELLS,
  type Cell,
  cellNamed,
  cellOfPosition,
  compareCells,
  isWide,
  type Lane,
  PITCH,
  type Place,
  type Sector,
  sectorsOf,
} from "./pitch.js";
export {
  formationSlots,
  inspectTactic,
  type ResolvedSlot,
  type ResolvedTactic,
  resolveTactic,
  SLOT_LIMIT,
} from "./resolve.js";
export type { FullStrategy } from "./resolve-strategy.js";
export {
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
} from "./strategy.js";
export {
  ATTRIBUTES,
  type Attribute,
  type Attributes,
  type Player,
  type RoleAxes,
  type Slot,
  type Tactic,
} from "./types.js";
