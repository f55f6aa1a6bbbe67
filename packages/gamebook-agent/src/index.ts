export { createRng, type Rng, type RngState, type Seed, type SeededRng } from "@oddsmith/chance";
export { OddsmithError, type Path, type Problem } from "@oddsmith/validation";
export type { Book, Refusal } from "./book/book.js";
export { defaultRules, type Ruleset } from "./book/default-rules.js";
export type {
  BookDefinition,
  ChoiceDefinition,
  Condition,
  ConditionTest,
  CounterDefinition,
  Effect,
  HeaderDefinition,
  ItemCategory,
  OccupationDefinition,
  PageDefinition,
  PageId,
  Paragraph,
  PathDefinition,
  Resource,
  ResultDefinition,
  SheetDefinition,
} from "./book/definition.js";
export { GameRepository } from "./book/game-repository.js";
export { defineBook, loadBook } from "./book/load-book.js";
export { Agent, type AgentOptions, type RunResult, type TurnReport } from "./game/agent.js";
export {
  Character,
  type CharacterProfile,
  type CharacterSheet,
  type Pool,
  type Rating,
} from "./game/character.js";
export { Cockpit, type CockpitChoice, type Notice } from "./game/cockpit.js";
export {
  type BookOutcome,
  createGame,
  type Game,
  type GameOptions,
  outcomeOf,
  playTurn,
  type Step,
} from "./game/game.js";
export { loadGame } from "./game/load-game.js";
export { replayGame, undoTurn } from "./game/replay.js";
export type { GameSave } from "./game/save.js";
export { DemoPlayerAdapter } from "./players/demo-player-adapter.js";
export { HumanPlayerAdapter, type HumanPlayerOptions } from "./players/human-player-adapter.js";
export {
  type Complete,
  LLMPlayerAdapter,
  type LLMPlayerOptions,
} from "./players/llm-player-adapter.js";
export {
  type Decision,
  type DecisionOptions,
  PlayerInputAdapter,
  type PlayLimits,
} from "./players/player-input-adapter.js";
export { RandomPlayerAdapter } from "./players/random-player-adapter.js";
export { parseDecision } from "./players/replies/parse-decision.js";
export { formatCockpit } from "./prose/format-cockpit.js";
export { formatEvent } from "./prose/format-event.js";
export type { D100, Level } from "./rules/dice.js";
export type { DecisionEvent, GameEvent, RollDetail, RollEvent } from "./rules/events.js";
export { allowedChoices } from "./rules/offers.js";
export type { Modifier, Position, Sheet } from "./rules/sheet.js";
