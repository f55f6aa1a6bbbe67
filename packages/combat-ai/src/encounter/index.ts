export type { Chance } from "@oddsmith/chance";
export type { Aim, FormulaText, Move, MoveBuff, MoveState } from "../battle/move.js";
export type {
  Ability,
  Effect,
  EncounterRules,
  EnemyTurn,
  Exchange,
  Fighter,
  RuleChance,
  StepOptions,
} from "../battle/rules.js";
export type { Action, EncounterEvent, EncounterStep } from "../battle/steps.js";
export type {
  Amounts,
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
} from "../battle/types.js";
export { createEncounter, loadEncounter } from "./create.js";
export { ignoredFields } from "./ignored.js";
export { endBattleAndDistributeRewards, type Payout } from "./rewards.js";
export { allowedActions, executeEnemyTurnGroup, performAction } from "./steps.js";
export { encounterTargeting, type TargetingOptions } from "./targeting.js";
export { isStanding, waitingPlayers } from "./waiting.js";
