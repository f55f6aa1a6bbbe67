import type { Accuracy } from "./accuracy.js";
import { Distribution, type Draft, Figure } from "./estimate/figure.js";
import { fromZero } from "./estimate/gauges.js";
import { type Interval, meanMargin, wilsonInterval } from "./estimate/intervals.js";
import type { AnyGraph } from "./explore/graph.js";
import {
  type Chances,
  type Count,
  type Findings,
  type Moments,
  momentsOf,
  type Question,
  type Reading,
  ROUNDING,
  type WaitTerm,
  type Wanted,
} from "./question.js";
import { chanceWithin, geometricWait, momentsOfWait, periodsFor } from "./wait.js";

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

/** The least values that 10%, 50% and 90% of games do not pass, and how far values stray. */
export interface Dispersion {
  readonly standardDeviation: number;
  readonly p10: number;
  readonly p50: number;
  readonly p90: number;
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

/** Stands for the attempt while it is still going on. */
export const UNSOLVED: Attempt = {
  states: 0,
  cutShortBy: "state_limit",
  higherLimitMayHelp: false,
};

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
    return this.chanceOfAny(outcomes);
  }

  /** The same for a list, which may be too long to pass as arguments. */
  chanceOfAny(outcomes: readonly (string | null)[]): Figure {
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

  /** Takes one of the question's `spreads`, whose values are not negative. */
  spreadOf(count: Count<Event, State>): {
    mean: Figure;
    meanErrorBound: number;
    distribution: Distribution;
  } {
    const { samples, cutOff } = this.accuracy;
    const chances = this.chancesOf(count);
    const mean = this.mean(momentsOf(chances), Infinity);
    const games = this.findings.ended * samples;
    const figureOf = (chance: number): Figure => {
      if (samples === 0) return new Figure(chance);
      return new Figure(chance, shareInterval(chance * games, games, cutOff * samples));
    };
    const distribution = new Distribution(fromZero(chances), figureOf);
    return { mean, meanErrorBound: mean.margin, distribution };
  }

  /** Takes one of the question's `spreads`, and the amount for which its 1 stands. */
  dispersionOf(
    count: Count<Event, State>,
    unit: number,
  ): Record<"mean" | keyof Dispersion, Figure> {
    const chances = this.chancesOf(count).map(
      ([value, chance]) => [Number((value * unit).toPrecision(14)), chance] as const,
    );
    const valueAt = (share: number): number => {
      let below = 0;
      for (const [value, chance] of chances) {
        below += chance;
        if (below >= share - ROUNDING) return value;
      }
      return Infinity;
    };
    const mean = this.mean(momentsOf(chances), Infinity);
    // The variance is the mean of the squared deviations, so it has a mean's interval.
    const squares = chances.map(([value, chance]) => [(value - mean.value) ** 2, chance] as const);
    const { value, low, high } = this.mean(momentsOf(squares), Infinity);
    const interval = { low: Math.sqrt(Math.max(low, 0)), high: Math.sqrt(high) };
    const quantile = (share: number): Figure => this.quantile(share, valueAt) as Figure;
    return {
      mean,
      standardDeviation: new Figure(Math.sqrt(value), interval),
      p10: quantile(0.1),
      p50: quantile(0.5),
      p90: quantile(0.9),
    };
  }

  /** Takes one of the question's `waits`. */
  waitOf(wanted: Wanted<Event>): WaitFigures {
    const terms = this.termsOf(wanted);
    const moments = momentsOfWait(terms);
    const quantile = (share: number): Figure | null =>
      this.quantile(share, (each) => periodsFor(terms, each));
    return waitFigures(moments ? this.mean(moments, Infinity) : null, quantile);
  }

  /** The chance that one of the question's `waits` is over within the horizon's periods. */
  chanceWithin(wanted: Wanted<Event>, periods: number): Figure {
    return this.chance(chanceWithin(this.termsOf(wanted), periods), 0);
  }

  private chancesOf(count: Count<Event, State>): Chances {
    return this.answerTo(count, this.question.spreads, this.findings.spreads);
  }

  private termsOf(wanted: Wanted<Event>): readonly WaitTerm[] {
    return this.answerTo(wanted, this.question.waits, this.findings.waits);
  }

  private quantile(share: number, valueAt: (share: number) => number | null): Figure | null {
    const value = valueAt(share);
    if (value === null) return null;
    if (this.accuracy.samples === 0) return new Figure(value);
    const { low, high } = this.chance(share, 0);
    return new Figure(value, { low: valueAt(low) ?? value, high: valueAt(high) ?? Infinity });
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

export type WaitFigures = Draft<Wait> & { readonly mean: Figure | null };

function waitFigures(mean: Figure | null, quantile: (share: number) => Figure | null): WaitFigures {
  const meanErrorBound = mean?.margin ?? 0;
  return { mean, meanErrorBound, p50: quantile(0.5), p90: quantile(0.9), p99: quantile(0.99) };
}

/** The wait for something that has the same chance in every period. */
export function waitAtChance({ value, low, high }: Figure): WaitFigures {
  const figureOf = (periodsAt: (chance: number) => number | null): Figure | null => {
    const periods = periodsAt(value);
    if (periods === null) return null;
    if (low === high) return new Figure(periods);
    return new Figure(periods, {
      low: periodsAt(high) ?? periods,
      high: periodsAt(low) ?? Infinity,
    });
  };
  return waitFigures(
    figureOf((chance) => (chance > 0 ? 1 / chance : null)),
    (share) => figureOf((chance) => periodsFor(geometricWait(chance), share)),
  );
}
