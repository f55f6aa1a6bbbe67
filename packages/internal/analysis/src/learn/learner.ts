import { createRng, deriveSeed, type Rng } from "@oddsmith/chance";
import { anyOf, Sampler } from "../estimate/sampler.js";
import type { Goal, Model, Policy } from "../model.js";
import type { Settings } from "../settings.js";
import { Episode } from "./episode.js";
import { LookaheadPlayer } from "./player.js";

/** The share of the training that simple policies play, before the network knows anything. */
const WARM_UP = 0.02;

/**
 * The learning rate, and the highest chance of a random action, fall from their first to their last.
 * Each game draws its own chance below that, so that some explore while others play well.
 */
const CURIOSITY = { first: 0.25, last: 0.02 };
const RATE = { first: 0.02, last: 0.001 };

/** After each game, it learns again from a few of the latest, which is cheaper than playing more. */
const REPLAYS = 3;
const MEMORY = 200;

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

  readonly policy: Policy<State, Action> = (state, actions, _, steps) =>
    this.player.choose(state, actions, steps);

  /** Plays so many games, or until the work that its settings allow is spent. */
  train(games: number): void {
    const { meter, learningWork } = this.settings;
    const start = meter.work;
    meter.begin("learning", games);
    for (let game = 0, progress = 0; progress < 1; game++) {
      const teacher = this.teachers[game % this.teachers.length] as Policy<State, Action>;
      const policy = progress < WARM_UP ? teacher : this.policy;
      const episode = this.record(policy, this.rng() * falling(CURIOSITY, progress));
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
    const { state, isCutOff } = this.sampler.play({
      policy(state, actions, chance, steps) {
        if (!chance.flip(curiosity)) return policy(state, actions, chance, steps);
        episode.markDetour();
        return anyOf(actions, chance);
      },
      visit(state) {
        if (player.isOver(state)) return;
        player.inputChanges(before, state, episode.add);
        episode.endState();
        before = state;
      },
      keepsStates: true,
    });
    if (!isCutOff) episode.worth = player.worthOf(state, before ?? state);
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
