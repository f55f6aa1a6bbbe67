import type { Chance } from "@oddsmith/chance";
import type { Policy } from "../model.js";
import type { Sampler } from "../sampler.js";
import type { Goal } from "./plans.js";

/** How a move has done: a running mean of its games' worth. */
interface Tally {
  games: number;
  worth: number;
}

/** How fresh games went. `worth` is their mean, which also counts their length. */
export interface Trial {
  readonly wins: number;
  readonly worth: number;
}

/** A win is worth a little less for each step that it takes, so that waiting never pays. */
const STEP_DISCOUNT = 0.999;
/** A move is worth this much less each time that one game repeats it, which breaks idle loops. */
const REPEAT_DISCOUNT = 0.98;
/** Old games count for less, since they were played by a worse player. */
const MEMORY = 500;
/** What an untried move is taken to be worth, so that it gets its turn. */
const HOPE = 1;
/** A trial against the rivals takes this share of the games of the training. */
const TRIAL_SHARE = 0.2;

/**
 * A fair player for a game that is too large to solve, trained by playing it. It knows only moves
 * and situations, so what it wins is a lower bound on the best chance, and may be far below it.
 */
export class Learner<State, Action> {
  readonly sampler: Sampler<State, Action>;
  private readonly goal: Goal<State, Action>;
  private readonly tallies = new Map<unknown, Map<unknown, Tally>>();
  /** Where the goal has rivals, the policy that did best. The bounds and the play then agree. */
  private champion: Policy<State, Action> | undefined;

  constructor(sampler: Sampler<State, Action>, goal: Goal<State, Action>, games: number) {
    this.sampler = sampler;
    this.goal = goal;
    let played = 0;
    // It begins at random, and explores less and less.
    sampler.repeat(games, () => this.train((1 - played++ / games) ** 2));
    if (!goal.rivals) return;
    const worthOf = (rival: Policy<State, Action>): number => {
      this.champion = rival;
      return this.measure(Math.ceil(games * TRIAL_SHARE)).worth;
    };
    const trials = [this.bestPolicy(), ...goal.rivals].map((rival) => ({
      rival,
      worth: worthOf(rival),
    }));
    this.champion = highest(trials, ({ worth }) => worth).rival;
  }

  /** Plays fresh games, from the model's start unless another is given. */
  measure(games: number, start?: (chance: Chance) => State): Trial {
    let wins = 0;
    let worth = 0;
    this.sampler.repeat(games, () => {
      const result = this.playOnce(this.champion ?? this.policy(0, new Map()), start);
      wins += Number(result > 0);
      worth += result;
    });
    return { wins, worth: worth / games };
  }

  /** What it has learned, as a policy that depends on the state alone. */
  bestPolicy(): Policy<State, Action> {
    if (this.champion) return this.champion;
    return (state, actions) => highest(actions, (action) => this.tallyOf(state, action).worth);
  }

  /** The policy for one game. `used` counts the moves that it makes. */
  private policy(curiosity: number, used: Map<Tally, number>): Policy<State, Action> {
    const { sampler } = this;
    return (state, actions) => {
      const scoreOf = (action: Action): number => {
        const tally = this.tallyOf(state, action);
        return tally.worth * REPEAT_DISCOUNT ** (used.get(tally) ?? 0);
      };
      const action = sampler.rng() < curiosity ? sampler.anyOf(actions) : highest(actions, scoreOf);
      const tally = this.tallyOf(state, action);
      used.set(tally, (used.get(tally) ?? 0) + 1);
      return action;
    };
  }

  private playOnce(policy: Policy<State, Action>, start?: (chance: Chance) => State): number {
    const { state, steps, isFinished } = this.sampler.play({ policy, start });
    return isFinished && this.goal.isMet(state) ? STEP_DISCOUNT ** steps : 0;
  }

  private train(curiosity: number): void {
    const used = new Map<Tally, number>();
    const worth = this.playOnce(this.policy(curiosity, used));
    for (const tally of used.keys()) {
      tally.games += 1;
      tally.worth += (worth - tally.worth) / Math.min(tally.games + 1, MEMORY);
    }
  }

  private tallyOf(state: State, action: Action): Tally {
    const move = this.goal.moveOf(action);
    const situation = this.goal.situationOf?.(state);
    const bySituation = this.tallies.get(move) ?? new Map<unknown, Tally>();
    const tally = bySituation.get(situation) ?? { games: 0, worth: HOPE };
    this.tallies.set(move, bySituation.set(situation, tally));
    return tally;
  }
}

function highest<T>(values: readonly T[], scoreOf: (value: T) => number): T {
  return values.reduce((best, other) => (scoreOf(other) > scoreOf(best) ? other : best));
}
