import type { Model } from "../model.js";
import { type Attempt, accuracyOf, Prediction, UNSOLVED } from "../prediction.js";
import { asksOnlyWaits, type Findings, type Question } from "../question.js";
import type { Settings } from "../settings.js";
import { tally } from "../tables/column.js";
import { CountGauges, Gauge } from "./gauges.js";
import { type Manner, Sampler } from "./sampler.js";

/** Where a game starts, and who plays it. */
export type Player<State, Action> = Omit<Manner<State, Action>, "visit" | "isDone">;

const FIRST_ESTIMATE_WORK = 50_000;

/** Answers a question by playing a model. It can be read at any time, and then go on. */
export class Sample<State, Action, Event> {
  games = 0;
  steps = 0;
  work = 0;
  private readonly model: Model<State, Action, Event>;
  private readonly question: Question<State, Event>;
  private readonly settings: Settings;
  private readonly sampler: Sampler<State, Action>;
  private readonly player: Player<State, Action>;
  private readonly counts: CountGauges<State, Event>;
  private readonly readings: Gauge[];
  private readonly outcomes = new Map<string | null, number>();
  private readonly outcomesInOrder: (string | null)[] = [];
  private readonly passed: { known: number; cutOff: number }[];
  private cutOff = 0;

  constructor(
    model: Model<State, Action, Event>,
    question: Question<State, Event>,
    settings: Settings,
    player: Player<State, Action> = {},
  ) {
    const { tests = [], readings = [] } = question;
    this.model = model;
    this.question = question;
    this.settings = settings;
    this.sampler = new Sampler(model, settings);
    this.player = player;
    this.passed = tests.map(() => ({ known: 0, cutOff: 0 }));
    this.counts = new CountGauges(question);
    this.readings = readings.map(() => new Gauge(false));
  }

  /** Whether it has as many games as its settings ask for. */
  get isFull(): boolean {
    return this.games >= this.settings.samples || this.work >= this.settings.samplingWork;
  }

  /** Plays on until it is full, or has done this much work in all. */
  playUntil(work: number): void {
    const { meter, samples } = this.settings;
    const { counts, player, question } = this;
    const manner: Manner<State, Action> = {
      ...player,
      visit: counts.needsEvents ? this.visit : undefined,
      isDone: asksOnlyWaits(question) ? () => counts.areWaitsOver : undefined,
    };
    meter.begin("sampling", samples);
    while (!this.isFull && this.work < work) {
      const before = meter.work;
      meter.done = this.games;
      this.playOnce(manner);
      this.work += meter.work - before;
    }
  }

  /** Plays all of its games, and shows an estimate each time that the work has doubled. */
  finish(
    attempt: Attempt,
    show?: (estimate: Prediction<State, Event>) => unknown,
  ): Prediction<State, Event> {
    while (!this.isFull) {
      this.playUntil(Math.max(2 * this.work, FIRST_ESTIMATE_WORK));
      if (show && !this.isFull) this.settings.meter.show(() => show(this.prediction(attempt)));
    }
    return this.prediction(attempt);
  }

  /** The answer after this much work in all, for a report of progress. */
  estimate(work: number): Prediction<State, Event> {
    this.playUntil(work);
    return this.prediction(UNSOLVED);
  }

  private prediction(attempt: Attempt): Prediction<State, Event> {
    const findings = this.findings();
    return new Prediction(
      this.question,
      findings,
      accuracyOf(attempt, this.games, findings.cutOff),
    );
  }

  private readonly visit = (state: State, _: number, periods: number): void => {
    this.counts.hear(this.model.event?.(state), periods + 1);
  };

  private playOnce(manner: Manner<State, Action>): void {
    const { outcomeOf = () => "", tests, readings, keepsGames } = this.question;
    const { state, steps, isCutOff } = this.sampler.play(manner);
    const outcome = isCutOff ? null : outcomeOf(state);
    this.games += 1;
    this.steps += steps;
    if (keepsGames) this.outcomesInOrder.push(outcome);
    this.counts.endGame(outcome === null ? undefined : state);
    this.passed.forEach((passed, index) => {
      if (tests?.[index]?.(state)) passed[isCutOff ? "cutOff" : "known"] += 1;
    });
    if (isCutOff) this.cutOff += 1;
    else tally(this.outcomes, outcome, 1);
    if (outcome === null) return;
    readings?.forEach((reading, index) => {
      this.readings[index]?.record(reading.of(state));
    });
  }

  private findings(): Findings {
    const { games, counts } = this;
    const ended = games - this.cutOff - (this.outcomes.get(null) ?? 0);
    return {
      outcomes: new Map(Array.from(this.outcomes, ([name, count]) => [name, count / games])),
      cutOff: this.cutOff / games,
      ended: ended / games,
      tests: this.passed.map(({ known, cutOff }) => ({
        known: known / games,
        cutOff: cutOff / games,
      })),
      readings: this.readings.map((gauge) => gauge.moments(ended)),
      spreads: counts.spreads.map((gauge) => gauge.shares(ended)),
      means: counts.means.map((gauge) => gauge.moments(ended)),
      waits: counts.waits.map((gauge) => gauge.wait(ended)),
      games: this.outcomesInOrder,
    };
  }
}
