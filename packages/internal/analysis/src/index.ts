export {
  type Accuracy,
  exactAccuracy,
  type Interval,
  type Mean,
  meanInterval,
  meanOf,
  pairedInterval,
  type SamplingReason,
  type Spread,
  sampledAccuracy,
  wilsonInterval,
} from "./accuracy.js";
export { BestPlay, type Bounds, bestChance, type Valuation, type Worth } from "./best/best-play.js";
export { coach } from "./best/coach.js";
export { type Goal, plannedChance, plannedRank, plannedVisits } from "./best/plans.js";
export { explore } from "./graph/explore.js";
export { type Graph, ROOT } from "./graph/graph.js";
export { type Route, routeFinder } from "./graph/routes.js";
export { forEachTransition, type Stop, stopsOf } from "./graph/stops.js";
export { Components, type Digraph, digraphOf, targetsOf } from "./markov/components.js";
export { type Plan, ties } from "./markov/decisions.js";
export { type Horizon, type Key, type Model, type Policy, underPolicy } from "./model.js";
export { type Prediction, predict } from "./play/predict.js";
export { type Count, ever, type Question } from "./play/question.js";
export { visitChances } from "./play/visits.js";
export type { Wait } from "./play/waits.js";
export { isRepeatable } from "./repeatable.js";
export {
  type Effort,
  PREDICTION_OPTIONS,
  type PredictionOptions,
  type Progress,
  type Settings,
  settingsOf,
} from "./settings.js";
