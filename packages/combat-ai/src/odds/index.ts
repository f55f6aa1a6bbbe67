export type { Bounds, Interval } from "@oddsmith/analysis";
export type { Chance } from "@oddsmith/chance";
export { compareFights, type FightComparison } from "./compare.js";
export { createChance, type SeededChance } from "./create-chance.js";
export { fightOdds } from "./fight-odds.js";
export type { StatKnob } from "./knob.js";
export type { Loop } from "./loop-model.js";
export {
  type BestLoopOdds,
  type OutcomeOdds,
  type OutcomeOptions,
  outcomeOdds,
} from "./outcome-odds.js";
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
  FighterOdds,
  FightOdds,
  FightOptions,
  FightPolicy,
  FirstTarget,
  Habits,
  Killer,
  MoveHabit,
  MoveTotals,
  Opening,
  PlayerOdds,
  PlayerPolicy,
  RoundOdds,
  StatusOdds,
} from "./types.js";
