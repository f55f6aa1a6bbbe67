export type { Accuracy, PredictionOptions, Progress, SamplingReason } from "@oddsmith/analysis";
export { expectedShares } from "./monsters/expected-shares.js";
export * from "./picking.js";
export type { Knob, Setting, Stat, Variation } from "./predict/knob.js";
export type { RangeOptions } from "./predict/range.js";
export { attackShares, type ShareOptions, type Shares } from "./predict/shares.js";
export {
  type KnobOptions,
  type SweepOptions,
  type SweepPoint,
  sweepShares,
  type TuneOptions,
  type Tuning,
  tuneShare,
} from "./predict/tuning.js";
