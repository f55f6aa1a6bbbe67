export type { Bounds } from "@oddsmith/analysis";
export type { Chance } from "@oddsmith/chance";
export { createChance, type SeededChance } from "./create-chance.js";
export { fightOdds } from "./fight-odds.js";
export type { StatKnob } from "./knob.js";
export { type Loop, type OutcomeOdds, type OutcomeOptions, outcomeOdds } from "./outcome-odds.js";
export { type PlayOptions, playFight } from "./play-fight.js";
export {
  type FightKnobOptions,
  type FightPoint,
  type FightSweepOptions,
  type FightTuneOptions,
  type FightTuning,
  sweepFight,
  tuneFight,
} from "./tuning.js";
export type {
  BestOdds,
  FightOdds,
  FightOptions,
  FightPolicy,
  Opening,
  PlayerOdds,
  PlayerPolicy,
  RoundOdds,
} from "./types.js";
