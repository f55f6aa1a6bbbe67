export type { Accuracy } from "@oddsmith/analysis";
export {
  createRng,
  type Rng,
  type RngState,
  type Seed,
  type SeededRng,
} from "@oddsmith/chance";
export { OddsmithError, type Path, type Problem } from "@oddsmith/validation";
export { checkTable, type TableCheck, type TableProblem } from "./odds/check.js";
export { conditionOdds } from "./odds/condition-odds.js";
export { roomOdds } from "./odds/room-odds.js";
export type {
  Condition,
  ConditionOdds,
  OddsOptions,
  Prediction,
  RoomOdds,
  Spread,
} from "./odds/types.js";
export type { Placement, PlacementOptions, Point, RoomSize, Zone } from "./placement/types.js";
export type { RequestReason, RoomEvent } from "./room/events.js";
export { type FormatOptions, formatCapStatus, formatEvent } from "./room/format.js";
export { type RestoreOptions, restoreRoom } from "./room/restore.js";
export { loadRoom } from "./room/save.js";
export { type SpawnEnemiesOptions, spawnEnemies } from "./room/spawn-enemies.js";
export { type SpawnRoomOptions, spawnRoom } from "./room/spawn-room.js";
export {
  capStatus,
  explainSpawn,
  type SpawnExplanation,
  type StatusOptions,
} from "./room/status.js";
export type {
  CapStatus,
  Enemy,
  EnemyOf,
  EntityAdapter,
  Room,
  RoomSeed,
  RoomStep,
  SpawnerState,
} from "./room/types.js";
export { classicTable } from "./table/classic.js";
export { defineTable, loadTable } from "./table/load.js";
export type {
  EnemyType,
  Group,
  Range,
  SpawnTable,
  Stats,
  TableDefinition,
  TableOf,
  TableOptions,
  TypeDefinition,
  TypeName,
} from "./table/types.js";
