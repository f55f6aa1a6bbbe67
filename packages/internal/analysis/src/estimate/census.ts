import { EvenDice } from "@oddsmith/chance";
import type { Model } from "../model.js";
import type { Settings } from "../settings.js";
import { Column } from "../tables/column.js";
import { KeyNumbering } from "../tables/numbering.js";
import { Sampler } from "./sampler.js";

/** Fewer games than this show only the states that they saw. */
const LEAST_GAMES = 20;

/** A step that takes more work than this is heavy, as one of an interpreted script is. */
const HEAVY_STEP = 30;

/** The states that were first seen at about the same depth of a game. */
class Stratum {
  states = 0;
  seenOnce = 0;
  seenTwice = 0;
  /** The games that found a new state here, and the latest of them. */
  games = 0;
  lastGame = -1;

  /**
   * Two games that meet may share a whole run of states, so `seenTwice` is noisy while it is small.
   * A few games' worth of states is added to it, which keeps the estimate low.
   */
  get unseen(): number {
    return this.seenOnce ** 2 / (2 * (this.seenTwice + (NOISE * this.states) / this.games));
  }
}

const NOISE = 2;

/**
 * Estimates how many states a game has, from how many turn up in only one or two sampled games.
 * This is the Chao1 estimator. It errs low, so it can only rule a game out. It errs less among
 * states that come equally often, so it plays on even dice, and counts early and late states apart.
 */
export class Census<State, Action> {
  work = 0;
  private readonly model: Model<State, Action, unknown>;
  private readonly settings: Settings;
  private readonly sampler: Sampler<State, Action>;
  private played = 0;
  private steps = 0;
  private readonly keys = new KeyNumbering();
  private readonly strata: Stratum[] = [];
  /** By state: its stratum, the last game in which it was seen, and the number of games. */
  private readonly depths = new Column();
  private readonly lastGame = new Column();
  private readonly games = new Column();

  constructor(model: Model<State, Action, unknown>, settings: Settings) {
    this.model = model;
    this.settings = settings;
    this.sampler = new Sampler(model, settings, "census", EvenDice);
  }

  get leastStates(): number {
    const { size } = this.keys;
    if (this.played < LEAST_GAMES) return size;
    return this.strata.reduce((sum, { unseen }) => sum + unseen, size);
  }

  /** Whether games meet often enough that more of them would not raise the estimate by much. */
  get isSteady(): boolean {
    return this.played >= LEAST_GAMES && this.leastStates < 2 * this.keys.size;
  }

  get hasHeavySteps(): boolean {
    return this.work > HEAVY_STEP * this.steps;
  }

  /** Plays on until it has done this much work in all. */
  playUntil(work: number): void {
    const { meter } = this.settings;
    for (; this.work < work; this.played++) {
      const before = meter.work;
      this.steps += this.sampler.play({ visit: this.see }).steps + 1;
      this.work += meter.work - before;
    }
  }

  private readonly see = (state: State, steps: number): void => {
    const { depths, lastGame, games, played: game } = this;
    const number = this.keys.add(this.model.key(state));
    if (number === games.length) this.admit(game, steps);
    if (lastGame.cells[number] === game) return;
    const count = (games.cells[number] as number) + 1;
    const stratum = this.strata[depths.cells[number] as number] as Stratum;
    lastGame.cells[number] = game;
    games.cells[number] = count;
    stratum.seenOnce += Number(count === 1) - Number(count === 2);
    stratum.seenTwice += Number(count === 2) - Number(count === 3);
  };

  private admit(game: number, steps: number): void {
    const depth = Math.floor(2 * Math.log2(1 + steps));
    const stratum = this.strata[depth] ?? new Stratum();
    this.strata[depth] = stratum;
    stratum.states += 1;
    stratum.games += Number(stratum.lastGame !== game);
    stratum.lastGame = game;
    this.depths.push(depth);
    this.lastGame.push(-1);
    this.games.push(0);
  }
}
