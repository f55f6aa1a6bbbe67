export type {
  Accuracy,
  Bounds,
  Interval,
  PredictionOptions,
  Progress,
  SamplingReason,
} from "@oddsmith/analysis";
export { type Advice, type Advisor, createAdvisor } from "./advisor.js";
export { type BookCheck, type CheckOptions, checkBook } from "./check/check-book.js";
export type { Coverage } from "./check/coverage.js";
export type { Multiplier } from "./multipliers.js";
export type { PointOfNoReturn } from "./no-return.js";
export { OptimalPlayerAdapter } from "./optimal-player-adapter.js";
export type { SolveOptions } from "./options.js";
export type { BookProblem } from "./problem.js";
export type { RouteStep } from "./route.js";
export { type Comparison, comparePlayers, type Parting } from "./score/compare.js";
export { type DecisionScore, type GameScore, type Loss, scoreGame } from "./score/game.js";
export { type Mistake, type PlayerScore, scorePlayer } from "./score/player.js";
export type { SheetRange } from "./sheet-ranges.js";
export type { RandomPlay, Solution } from "./solution.js";
export { solveBook } from "./solve-book.js";
export type { RolledStart } from "./starts.js";
export type { StrategyChoice, StrategyPage } from "./strategy.js";
export type { ChoiceValue, Valuation } from "./valuation.js";
