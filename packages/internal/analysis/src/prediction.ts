import type { Accuracy } from "./accuracy.js";
import { Distribution, type Draft, Figure } from "./estimate/figure.js";
import { type Interval, meanMargin, wilsonInterval } from "./estimate/intervals.js";
import type { AnyGraph } from "./explore/graph.js";
import {
  type Count,
  type Findings,
  type FirstPeriods,
  type Moments,
  type Question,
  type Reading,
  ROUNDING,
} from "./question.js";

/** A mean, and how well it is known. */
export interface Mean {
  readonly mean: number;
  /** The 95% half-width of the mean. It is 0 only when exact, and infinite if games were cut off. */
  readonly meanErrorBound: number;
}

/** The odds of a whole number. */
export interface Spread extends Mean {
  /** The chance of 0, of 1, and so on up to the largest value that occurs. */
  readonly distribution: number[];
}

/** The periods up to the first that has something. Null where that is endless, or not known. */
export interface Wait {
  readonly mean: number | null;
  /** The 95% half-width of the mean. 0 when exact. */
  readonly meanErrorBound: number;
  /** The periods by which 50%, 90% and 99% of games have had it. */
  readonly p50: number | null;
  readonly p90: number | null;
  readonly p99: number | null;
}

/** What a prediction knows of the attempt to solve it. */
export type Attempt = Pick<AnyGraph, "states" | "cutShortBy" | "higherLimitMayHelp">;

/** Exact at 0 samples. */
export function accuracyOf(attempt: Attempt, samples = 0, cutOff = 0): Accuracy {
  const { states, cutShortBy } = attempt;
  const isExact = samples === 0;
  // A sampled chance is least certain at one half.
  const margin = isExact ? 0 : wilsonInterval(samples / 2, samples).high - 0.5;
  return {
    method: isExact ? "exact" : "sampled",
    errorBound: Math.min(margin + cutOff, 1),
    states,
    samples,
    cutOff,
    samplingReason: isExact ? null : (cutShortBy ?? "work_limit"),
    higherLimitMayHelp: !isExact && attempt.higherLimitMayHelp,
  };
}

/**
 * How games go. It reads the same whether it was solved or sampled. A game that was cut off could
 * have gone any way, so it widens every interval that it could have changed.
 */
export class Prediction<State, Event = never> {
  readonly accuracy: Accuracy;
  readonly findings: Findings;
  private readonly question: Question<State, Event>;
  private readonly places = new Map<readonly unknown[], Map<unknown, number>>();

  constructor(question: Question<State, Event>, findings: Findings, accuracy: Accuracy) {
    this.question = question;
    this.findings = findings;
    this.accuracy = accuracy;
  }

  /** The outcomes that occur. */
  get outcomes(): string[] {
    return [...this.findings.outcomes.keys()].filter((outcome) => outcome !== null);
  }

  /** Whether any game ends, so that there are means over those that do. */
  get hasEnds(): boolean {
    return this.findings.ended > 0;
  }

  /** The chance of any of some outcomes. Null stands for the games that do not finish. */
  chanceOf(...outcomes: readonly (string | null)[]): Figure {
    const { findings } = this;
    const known = outcomes.reduce((sum, name) => sum + (findings.outcomes.get(name) ?? 0), 0);
    return this.chance(Math.min(known, 1), outcomes.includes(null) ? findings.cutOff : 0);
  }

  /** Takes one of the question's `tests`. */
  chanceThat(test: (last: State) => boolean): Figure {
    const { known, cutOff } = this.answerTo(test, this.question.tests, this.findings.tests);
    return this.chance(known, cutOff);
  }

  /** Takes one of the question's `readings`. */
  meanAtEnd(reading: Reading<State>): Figure {
    const { question, findings } = this;
    return this.mean(this.answerTo(reading, question.readings, findings.readings), reading.max);
  }

  /** Takes one of the question's `means`. */
  meanOf(count: Count<Event, State>): Figure {
    return this.mean(this.answerTo(count, this.question.means, this.findings.means), Infinity);
  }

  /** Takes one of the question's `spreads`. */
  spreadOf(count: Count<Event, State>): {
    mean: Figure;
    meanErrorBound: number;
    distribution: Distribution;
  } {
    const { samples, cutOff } = this.accuracy;
    const chances = this.answerTo(count, this.question.spreads, this.findings.spreads);
    const mean = this.mean(momentsOf(chances.entries()), Infinity);
    const { ended } = this.findings;
    const figureOf = (chance: number): Figure => {
      if (samples === 0) return new Figure(chance);
      return new Figure(
        chance,
        shareInterval(chance * ended * samples, ended * samples, cutOff * samples),
      );
    };
    return { mean, meanErrorBound: mean.margin, distribution: new Distribution(chances, figureOf) };
  }

  /** Takes one of the question's `waits`. */
  waitOf(count: Count<Event, State>): Draft<Wait> & { mean: Figure | null } {
    const periods = this.answerTo(count, this.question.waits, this.findings.waits);
    const { firsts, stillWaiting, rate } = periods;
    const weights = firsts.map((first, index): [number, number] => [index + 1, first]);
    if (rate > 0) weights.push([firsts.length + 1 / rate, stillWaiting]);
    const mean =
      rate > 0 || stillWaiting <= ROUNDING ? this.mean(momentsOf(weights), Infinity) : null;
    const quantile = (share: number): Figure | null => {
      const value = periodsFor(periods, share);
      const { low, high } = this.chance(share, 0);
      if (value === null) return null;
      return new Figure(value, {
        low: periodsFor(periods, low) ?? value,
        high: periodsFor(periods, high) ?? Infinity,
      });
    };
    return {
      mean,
      meanErrorBound: mean?.margin ?? 0,
      p50: quantile(0.5),
      p90: quantile(0.9),
      p99: quantile(0.99),
    };
  }

  /** `known` comes from games that were not cut off, and `assumed` from those that were. */
  private chance(known: number, assumed: number): Figure {
    const { samples, cutOff } = this.accuracy;
    if (samples === 0) return new Figure(known);
    const interval = shareInterval(known * samples, (1 - cutOff) * samples, cutOff * samples);
    // Rounded to whole games, so that adding shares leaves no dust.
    return new Figure(Math.round((known + assumed) * samples) / samples, interval);
  }

  /** For a number that lies from 0 up to `max`. */
  private mean({ mean, variance }: Moments, max: number): Figure {
    const { samples, cutOff } = this.accuracy;
    if (samples === 0) return new Figure(mean);
    const { ended } = this.findings;
    const margin = meanMargin(variance, Math.max(samples * ended, 1));
    if (cutOff === 0) return new Figure(mean, { low: mean - margin, high: mean + margin });
    const known = ended / (ended + cutOff);
    return new Figure(mean, {
      low: (mean - margin) * known,
      high: (mean + margin) * known + max * (1 - known),
    });
  }

  private answerTo<Asked, Answer>(
    one: Asked,
    asked: readonly Asked[] = [],
    answers: readonly Answer[],
  ): Answer {
    const places = this.places.get(asked) ?? new Map(asked.map((each, place) => [each, place]));
    this.places.set(asked, places);
    return answers[places.get(one) as number] as Answer;
  }
}

/** The interval of the share of some games that were hits, if the `unknown` could be hits or not. */
function shareInterval(hits: number, games: number, unknown: number): Interval {
  const all = Math.round(games + unknown);
  const { low } = wilsonInterval(Math.round(hits), all);
  const { high } = wilsonInterval(Math.round(hits + unknown), all);
  return { low, high };
}

function momentsOf(weighted: Iterable<readonly [value: number, weight: number]>): Moments {
  let total = 0;
  let sum = 0;
  let squares = 0;
  for (const [value, weight] of weighted) {
    total += weight;
    sum += weight * value;
    squares += weight * value * value;
  }
  const mean = sum / (total || 1);
  return { mean, variance: Math.max(squares / (total || 1) - mean * mean, 0) };
}

/** The periods by which a share of games have had something, or null if that is not known. */
function periodsFor({ firsts, stillWaiting, rate }: FirstPeriods, share: number): number | null {
  let had = 0;
  for (const [index, first] of firsts.entries()) {
    had += first;
    if (had >= share - ROUNDING) return index + 1;
  }
  if (rate === 0) return null;
  const more = Math.log((1 - share + ROUNDING) / stillWaiting) / Math.log1p(-rate);
  return firsts.length + Math.max(Math.ceil(more), 1);
}
