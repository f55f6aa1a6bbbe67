export type { Accuracy, Bounds, Interval, PredictionOptions, Progress } from "@oddsmith/analysis";
export { OptimalPlayerAdapter } from "../players/optimal-player-adapter.js";
export { type Advice, type Advisor, createAdvisor } from "./advisor.js";
export { type BookCheck, checkBook } from "./check/check-book.js";
export type { BookProblem } from "./check/problem.js";
export type { RouteStep } from "./check/route.js";
export type { ChoiceValue, Valuation } from "./choice-values.js";
export type {
  AnalysisOptions,
  SolveOptions,
} from "./options.js";
export {
  type DecisionScore,
  type GameScore,
  type Mistake,
  type PlayerScore,
  scoreGame,
  scorePlayer,
} from "./score.js";
export type { SheetRange } from "./sheet-ranges.js";
export { type RandomPlay, type Solution, solveBook } from "./solve-book.js";
export type { StrategyChoice, StrategyPage } from "./strategy.js";
