export type { Accuracy, PredictionOptions, Progress, SamplingReason } from "@oddsmith/analysis";
export { expectedShares } from "./monsters/expected-shares.js";
export * from "./picking.js";
export type { Knob, RangeOptions, Setting, Stat, Variation } from "./shares/knob.js";
export { attackShares, type ShareOptions, type Shares } from "./shares/shares.js";
export {
  type KnobOptions,
  type SweepOptions,
  type SweepPoint,
  sweepShares,
  type TuneOptions,
  type Tuning,
  tuneShare,
} from "./shares/tuning.js";
