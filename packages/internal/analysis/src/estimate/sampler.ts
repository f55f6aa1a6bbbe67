import { type Chance, deriveSeed, GameDice } from "@oddsmith/chance";
import type { Model, Policy } from "../model.js";
import { SAMPLING_WORK, type Settings } from "../settings.js";

/** Where a sampled game stopped. */
export interface Playout<State> {
  readonly state: State;
  readonly steps: number;
  /** Whether it was stopped at the limit on steps or on work, before its end. */
  readonly isCutOff: boolean;
}

/** How to play one game. */
export interface Manner<State, Action> {
  /** By default, each action is equally likely. */
  readonly policy?: Policy<State, Action> | undefined;
  /** By default, the model's start. It must give a state that nothing else holds. */
  readonly start?: ((chance: Chance) => State) | undefined;
  /** Sees each state, the first included, with the periods that had ended before the step to it. */
  readonly visit?: ((state: State, steps: number, periods: number) => void) | undefined;
  /** Ends a game early, once the rest of it is of no interest. */
  readonly isDone?: (() => boolean) | undefined;
  /** Without this, a step may change the state before it in place. */
  readonly keepsStates?: boolean;
}

/** A game whose steps are heavy is cut off after this much work, and one more for each step. */
const GAME_WORK = SAMPLING_WORK / 4;

/** Plays a model from a seed. Samplers of one name play on the same dice, game for game. */
export class Sampler<State, Action> {
  private readonly model: Model<State, Action, unknown>;
  private readonly settings: Settings;
  private readonly dice: GameDice;

  constructor(
    model: Model<State, Action, unknown>,
    settings: Settings,
    name = "games",
    Dice: typeof GameDice = GameDice,
  ) {
    this.model = model;
    this.settings = settings;
    this.dice = new Dice(deriveSeed(settings.seed, name), settings.meter);
  }

  play(manner: Manner<State, Action>): Playout<State> {
    const { model, dice } = this;
    const { horizon } = model;
    const { meter, stepLimit } = this.settings;
    const workLimit = meter.work + GAME_WORK;
    dice.beginGame();
    let state = manner.start ? manner.start(dice) : model.start(dice);
    let periods = 0;
    for (let steps = 0; ; steps++) {
      meter.spend(1);
      manner.visit?.(state, steps, periods);
      if (steps > 0 && horizon?.endsPeriod(state)) periods += 1;
      const isOver = periods === horizon?.periods || manner.isDone?.();
      const actions = isOver ? [] : model.actions(state);
      if (actions.length === 0) return { state, steps, isCutOff: false };
      if (steps >= stepLimit || meter.work - steps > workLimit)
        return { state, steps, isCutOff: true };
      state = this.step(state, actions, steps, manner);
    }
  }

  private step(
    state: State,
    actions: readonly Action[],
    steps: number,
    { policy, keepsStates }: Manner<State, Action>,
  ): State {
    const { model, dice } = this;
    dice.beginStep();
    let action = actions[0] as Action;
    if (actions.length > 1)
      action = policy ? policy(state, actions, dice, steps) : anyOf(actions, dice);
    if (!model.advance || keepsStates) return model.step(state, action, dice);
    model.advance(state, action, dice);
    return state;
  }
}

/** One of some values, each as likely. Only a sampled game can take this. */
export function anyOf<T>(values: readonly T[], chance: Chance): T {
  return values[Math.floor(chance.draw(oneDraw) * values.length)] as T;
}

function oneDraw(rng: () => number): number {
  return rng();
}
