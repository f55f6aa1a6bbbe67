export { performAction } from "./actions.js";
export { createEncounter, loadEncounter } from "./create.js";
export { encounterTargeting, executeEnemyTurnGroup } from "./enemy-turn.js";
export { isStanding, waitingPlayers } from "./progress.js";
export { endBattleAndDistributeRewards, type Payout } from "./rewards.js";
export type {
  Ability,
  Effect,
  EncounterRules,
  EnemyTurn,
  Exchange,
  Fighter,
  StepOptions,
} from "./rules.js";
export type {
  Action,
  Amounts,
  BattleMonster,
  Encounter,
  EncounterDefinition,
  EncounterEvent,
  EncounterKind,
  EncounterStep,
  Enemy,
  Outcome,
  Player,
  TimedBuff,
} from "./types.js";
