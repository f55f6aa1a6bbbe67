export type { Chance } from "@oddsmith/chance";
export type { Action } from "../format/action.js";
export type {
  Ability,
  Effect,
  EncounterRules,
  EnemyTurn,
  Exchange,
  Fighter,
  RuleChance,
  StepOptions,
} from "../format/code-rules.js";
export type {
  Amounts,
  BattleDefinition,
  BattleMonster,
  BattleProfile,
  Encounter,
  EncounterDefinition,
  EncounterKind,
  Enemy,
  Member,
  Outcome,
  PickFormulas,
  Player,
  TimedBuff,
  Wave,
  WithNamedMoves,
} from "../format/encounter.js";
export type {
  Aim,
  ChangedMove,
  Formulas,
  FormulaText,
  Move,
  MoveBuff,
  MoveState,
  Status,
} from "../format/move.js";
export type { EncounterEvent, EncounterStep } from "../format/steps.js";
export { createEncounter, loadEncounter } from "./create.js";
export { ignoredFields } from "./ignored.js";
export { endBattleAndDistributeRewards, type Payout } from "./rewards.js";
export { allowedActions, executeEnemyTurnGroup, performAction } from "./steps.js";
export { encounterTargeting, type TargetingOptions } from "./targeting.js";
export { isStanding, waitingPlayers } from "./waiting.js";
