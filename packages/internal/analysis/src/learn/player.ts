import { type Chance, deriveSeed } from "@oddsmith/chance";
import type { Goal, Model } from "../model.js";
import type { Settings } from "../settings.js";
import { type InputChanges, inputChangesOf } from "./inputs.js";
import { HIDDEN_UNITS, Network } from "./network.js";
import { TrialDice } from "./trial-dice.js";

/** The trials that one decision shares among its actions. */
const TRIALS = 8;

/** A trial takes this many times the work where the engine cannot see what a step changed. */
const UNDECLARED_TRIAL_WORK = 6;

/** What an action loses each time that a game repeats it in one state, which breaks idle loops. */
const REPEAT_PENALTY = 0.02;

/** The most that the nearest loss is worth, and the most that the closest win falls short by. */
const NEAR_LOSS = 0.4;
const CLOSE_WIN = 0.2;

/** Chooses by trying each action, and asking a network for the value of the state that follows. */
export class LookaheadPlayer<State, Action> {
  readonly network: Network = new Network();
  readonly inputChanges: InputChanges<State>;
  private readonly model: Model<State, Action, unknown>;
  private readonly goal: Goal<State, Action>;
  private readonly dice: TrialDice;
  private readonly trialWork: number;
  /** The network's sums for the state in which it chooses, and for one that it tries. */
  private readonly here = new Float64Array(HIDDEN_UNITS);
  private readonly there = new Float64Array(HIDDEN_UNITS);
  /** How often this game has taken each action, by state. One of its sums stands for a state. */
  private readonly repeats = new Map<number, number[]>();
  private lastSteps = 0;

  constructor(model: Model<State, Action, unknown>, goal: Goal<State, Action>, settings: Settings) {
    this.model = model;
    this.goal = goal;
    this.inputChanges = inputChangesOf(model);
    this.trialWork = model.advance ? 1 : UNDECLARED_TRIAL_WORK;
    this.dice = new TrialDice(deriveSeed(settings.seed, "lookahead"), settings.meter);
  }

  /** Few actions get several trials each, and many get one. A tie goes to the earlier action. */
  choose(state: State, actions: readonly Action[], steps: number): Action {
    const { dice } = this;
    const trials = Math.max(1, Math.floor(TRIALS / actions.length));
    this.network.clear(this.here);
    this.inputChanges(undefined, state, this.addHere);
    const repeats = this.repeatsHere(steps);
    dice.shake();
    let best = 0;
    let highest = -Infinity;
    actions.forEach((action, rank) => {
      const mean = dice.mean(trials, () => this.valueAfter(state, action, dice));
      const value = mean - REPEAT_PENALTY * (repeats[rank] ?? 0);
      if (value <= highest) return;
      best = rank;
      highest = value;
    });
    repeats[best] = (repeats[best] ?? 0) + 1;
    return actions[best] as Action;
  }

  isOver(state: State): boolean {
    return this.model.isOver?.(state) ?? this.model.actions(state).length === 0;
  }

  /** What an end is worth, from 0 to 1. */
  worthOf(end: State, before: State): number {
    const margin = this.goal.marginOf?.(end, before);
    const isMet = this.goal.isMet(end);
    if (margin === undefined) return Number(isMet);
    return isMet ? 1 - CLOSE_WIN * (1 - margin) : NEAR_LOSS * margin;
  }

  private repeatsHere(steps: number): number[] {
    const isNewGame = steps <= this.lastSteps;
    if (isNewGame) this.repeats.clear();
    this.lastSteps = steps;
    const sum = this.here[0] as number;
    const repeats = this.repeats.get(sum) ?? [];
    this.repeats.set(sum, repeats);
    return repeats;
  }

  private valueAfter(state: State, action: Action, chance: Chance): number {
    const { model } = this;
    const next = model.preview?.(state, action, chance) ?? model.step(state, action, chance);
    chance.spend(this.trialWork);
    if (this.isOver(next)) return this.worthOf(next, state);
    const { here, there } = this;
    for (let unit = 0; unit < HIDDEN_UNITS; unit++) there[unit] = here[unit] as number;
    this.inputChanges(state, next, this.addThere);
    return this.network.valueOf(there);
  }

  private readonly addHere = (input: number, amount: number): void => {
    this.network.addInput(this.here, input, amount);
  };

  private readonly addThere = (input: number, amount: number): void => {
    this.network.addInput(this.there, input, amount);
  };
}
