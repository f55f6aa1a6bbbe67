import { type Chance, createRng, type Rng, sampling } from "@oddsmith/chance";
import { fail } from "@oddsmith/validation";
import type { Model, Policy } from "./model.js";
import type { Settings } from "./settings.js";

/** Where a sampled play stopped. */
export interface Playout<State> {
  readonly state: State;
  readonly steps: number;
  /** False if it was stopped at the limit on steps. */
  readonly isFinished: boolean;
}

/** How to play one game. */
export interface Manner<State, Action> {
  /** By default, each action is equally likely. */
  readonly policy?: Policy<State, Action>;
  /** By default, the model's start. */
  readonly start?: (chance: Chance) => State;
  /** Sees each state, the first included. Play ends there if it returns true. */
  readonly visit?: (state: State, steps: number) => boolean;
}

const DRAW_LIMIT = 1_000_000;

/** Plays a model from a seed. */
export class Sampler<State, Action> {
  readonly model: Model<State, Action, unknown>;
  readonly rng: Rng;
  private readonly chance: Chance;
  private readonly settings: Settings;
  private draws = 0;
  private played = 0;
  private planned = 0;

  constructor(model: Model<State, Action, unknown>, settings: Settings) {
    const rng = createRng(settings.seed);
    this.model = model;
    this.settings = settings;
    this.rng = rng;
    this.chance = sampling(() => {
      if (++this.draws <= DRAW_LIMIT) return rng();
      return fail("limit_exceeded", [], "One step drew over 1,000,000 times. Does it ever stop?");
    });
  }

  /** Calls `play` this many times, and keeps count for the progress reports. */
  repeat(plays: number, play: () => void): void {
    this.planned = plays;
    for (this.played = 0; this.played < plays; this.played++) play();
  }

  anyOf<T>(values: readonly T[]): T {
    return values[Math.floor(this.rng() * values.length)] as T;
  }

  play({ policy, start, visit }: Manner<State, Action>): Playout<State> {
    const { model, chance, settings } = this;
    this.draws = 0;
    let state = start ? start(chance) : model.start(chance);
    for (let steps = 0; ; steps++) {
      settings.tick("sampling", this.played, this.planned);
      if (visit?.(state, steps)) return { state, steps, isFinished: true };
      const actions = model.actions(state);
      if (actions.length === 0) return { state, steps, isFinished: true };
      if (steps >= settings.stepLimit) return { state, steps, isFinished: false };
      this.draws = 0;
      let action = actions[0] as Action;
      if (actions.length > 1)
        action = policy ? policy(state, actions, chance) : this.anyOf(actions);
      state = model.step(state, action, chance);
    }
  }
}
