import { createRng, deriveSeed, type Rng } from "@oddsmith/chance";
import { anyOf, Sampler } from "../estimate/sampler.js";
import type { Goal, Model, Policy } from "../model.js";
import type { Settings } from "../settings.js";
import { Episode } from "./episode.js";
import { LookaheadPlayer } from "./player.js";

/** The share of the training that simple policies play, before the network knows anything. */
const WARM_UP = 0.02;

/** The chance of a random action, and the learning rate. Each falls from its first to its last. */
const CURIOSITY = { first: 0.06, last: 0.01 };
const RATE = { first: 0.02, last: 0.001 };

/** After each game, it learns again from a few of the latest, which is cheaper than playing more. */
const REPLAYS = 3;
const MEMORY = 200;

/** The chance of a random action, in a game that has run far longer than any in training. */
const RESTLESSNESS = 0.2;

/** A player for a game that is too large to solve. It learns the value of states by playing. */
export class Learner<State, Action> {
  private readonly player: LookaheadPlayer<State, Action>;
  private readonly teachers: readonly Policy<State, Action>[];
  private readonly settings: Settings;
  private readonly sampler: Sampler<State, Action>;
  private readonly rng: Rng;
  private readonly episodes: Episode[] = [];
  /** Working memory for `Episode.teach`. */
  private readonly trail: Float64Array[] = [];
  private longestGame = 0;

  constructor(
    model: Model<State, Action, unknown>,
    goal: Goal<State, Action>,
    teachers: readonly Policy<State, Action>[],
    settings: Settings,
  ) {
    this.player = new LookaheadPlayer(model, goal, settings);
    this.teachers = teachers;
    this.settings = settings;
    this.sampler = new Sampler(model, settings, "training");
    this.rng = createRng(deriveSeed(settings.seed, "replay"));
  }

  /** A wrong value can send a player round in a circle, so in a very long game it tries its luck. */
  readonly policy: Policy<State, Action> = (state, actions, chance, steps) => {
    const mayBeStuck = steps > 2 * this.longestGame && chance.flip(RESTLESSNESS);
    return mayBeStuck ? anyOf(actions, chance) : this.player.choose(state, actions);
  };

  /** Plays so many games, or until the work that its settings allow is spent. */
  train(games: number): void {
    const { meter, learningWork } = this.settings;
    const start = meter.work;
    meter.begin("learning", games);
    for (let game = 0, progress = 0; progress < 1; game++) {
      const teacher = this.teachers[game % this.teachers.length] as Policy<State, Action>;
      const policy = progress < WARM_UP ? teacher : this.policy;
      const episode = this.record(policy, falling(CURIOSITY, progress));
      episode.showSizes(this.player.network);
      this.episodes[game % MEMORY] = episode;
      this.learnFrom(episode, falling(RATE, progress));
      progress = Math.max((game + 1) / games, (meter.work - start) / learningWork);
      meter.done = Math.min(Math.floor(progress * games), games);
    }
  }

  private record(policy: Policy<State, Action>, curiosity: number): Episode {
    const { player } = this;
    const episode = new Episode();
    let before: State | undefined;
    const { state, steps, isCutOff } = this.sampler.play({
      policy: (state, actions, chance, steps) =>
        chance.flip(curiosity) ? anyOf(actions, chance) : policy(state, actions, chance, steps),
      visit(state) {
        if (player.isOver(state)) return;
        player.inputChanges(before, state, episode.add);
        episode.endState();
        before = state;
      },
      keepsStates: true,
    });
    if (isCutOff) return episode;
    episode.worth = player.worthOf(state, before ?? state);
    this.longestGame = Math.max(this.longestGame, steps);
    return episode;
  }

  private learnFrom(latest: Episode, rate: number): void {
    const { episodes } = this;
    const replayed = Array.from(
      { length: REPLAYS },
      () => episodes[Math.floor(this.rng() * episodes.length)] as Episode,
    );
    for (const episode of [latest, ...replayed]) {
      episode.teach(this.player.network, rate, this.trail);
      this.settings.meter.spend(episode.work);
    }
  }
}

function falling({ first, last }: { first: number; last: number }, progress: number): number {
  return first + (last - first) * progress;
}
