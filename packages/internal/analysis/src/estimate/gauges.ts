import { Effects } from "../effects.js";
import type { Chances, Count, Moments, Question, WaitTerm } from "../question.js";
import { tally } from "../tables/column.js";

/** Follows one number through a series of games. */
export class Gauge {
  /** How many games had each value but 0, if that is wanted. */
  private readonly games: Map<number, number> | undefined;
  private sum = 0;
  private squares = 0;

  constructor(keepsValues: boolean) {
    this.games = keepsValues ? new Map() : undefined;
  }

  /** A game whose value is 0 need not be recorded. */
  record(value: number): void {
    if (value === 0) return;
    this.sum += value;
    this.squares += value * value;
    if (this.games) tally(this.games, value, 1);
  }

  moments(games: number): Moments {
    const mean = this.sum / (games || 1);
    return { mean, variance: Math.max(this.squares / (games || 1) - mean * mean, 0) };
  }

  /** The share of the games that had each value. */
  shares(games: number): Chances {
    const seen = [...(this.games ?? [])];
    const zeros = seen.reduce((rest, [, count]) => rest - count, games);
    if (zeros > 0) seen.push([0, zeros]);
    return seen.sort(([a], [b]) => a - b).map(([value, count]) => [value, count / games]);
  }

  /** For a gauge of the period in which a wait was over, or of 0 where it never was. */
  wait(games: number): WaitTerm[] {
    const [stillWaiting = 1, ...firsts] = fromZero(this.shares(games));
    return [{ weight: 1, firsts, stillWaiting, rate: 0 }];
  }
}

/** The chance of 0, of 1, and so on up to the largest value. */
export function fromZero(chances: Chances): number[] {
  const [largest = -1] = chances[chances.length - 1] ?? [];
  const dense = new Array<number>(largest + 1).fill(0);
  for (const [value, chance] of chances) dense[value] = chance;
  return dense;
}

/** Follows a question's counts through games. An event moves only a few, so only those cost time. */
export class CountGauges<State, Event> {
  readonly spreads: Gauge[];
  readonly means: Gauge[];
  readonly waits: Gauge[];
  /** The counts that follow events: those with a gauge of their own, and then those of the waits. */
  private readonly counts: Count<Event>[] = [];
  private readonly gauges: Gauge[] = [];
  private readonly waitOf: number[] = [];
  private readonly byEnd: { gauge: Gauge; totalIn: (end: State) => number }[] = [];
  private readonly effects: Effects<Event>;
  private readonly sizes: readonly number[];
  /** For the game at hand: each count's value, those that have moved, and what each wait has had. */
  private readonly values: number[];
  private readonly moved: number[] = [];
  private readonly had = new Map<number, number>();
  private readonly waited: [wait: number, period: number][] = [];

  constructor(question: Question<State, Event>) {
    const { spreads = [], means = [], waits = [] } = question;
    this.spreads = spreads.map((count) => this.follow(count, true));
    this.means = means.map((count) => this.follow(count, false));
    this.waits = waits.map((wanted, wait) => {
      for (const count of wanted) this.waitOf[this.counts.push(count) - 1] = wait;
      return new Gauge(true);
    });
    this.sizes = waits.map(({ length }) => length);
    this.effects = new Effects(this.counts, question);
    this.values = this.counts.map(() => 0);
  }

  get needsEvents(): boolean {
    return this.counts.length > 0;
  }

  get areWaitsOver(): boolean {
    return this.waited.length === this.waits.length;
  }

  hear(event: Event | undefined, period: number): void {
    const { counts, values, moved } = this;
    for (const { index, amount } of this.effects.of(event)) {
      const { apply } = counts[index] as Count<Event>;
      const value = values[index] as number;
      if (index >= this.gauges.length) values[index] = 1;
      else values[index] = apply ? apply(value, amount) : value + amount;
      if (value !== 0) continue;
      moved.push(index);
      if (index >= this.gauges.length) this.noteFirst(this.waitOf[index] as number, period);
    }
  }

  /** Records a game that has ended in a state, or forgets one that was cut off. */
  endGame(end: State | undefined): void {
    const { moved, values } = this;
    for (let index = moved.pop(); index !== undefined; index = moved.pop()) {
      if (end !== undefined) this.gauges[index]?.record(values[index] as number);
      values[index] = 0;
    }
    if (end !== undefined) {
      for (const [wait, period] of this.waited) this.waits[wait]?.record(period);
      for (const { gauge, totalIn } of this.byEnd) gauge.record(totalIn(end));
    }
    if (this.had.size === 0) return;
    this.had.clear();
    this.waited.length = 0;
  }

  private follow(count: Count<Event, State>, keepsValues: boolean): Gauge {
    const gauge = new Gauge(keepsValues);
    if (count.totalIn) this.byEnd.push({ gauge, totalIn: count.totalIn });
    else this.gauges[this.counts.push(count) - 1] = gauge;
    return gauge;
  }

  private noteFirst(wait: number, period: number): void {
    tally(this.had, wait, 1);
    if (this.had.get(wait) === this.sizes[wait]) this.waited.push([wait, period]);
  }
}
