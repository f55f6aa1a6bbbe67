import type { Count, Moments } from "../question.js";
import { tally } from "../tables/column.js";

/** Follows one number through a series of games. */
export class Gauge {
  /** Its value in the game at hand. */
  value = 0;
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

  /** The share of the games that had 0, that had 1, and so on. */
  shares(games: number): number[] {
    if (games === 0) return [];
    const seen = [...(this.games ?? [])];
    const shares = new Array<number>(seen.reduce((most, [value]) => Math.max(most, value + 1), 1));
    shares.fill(0);
    shares[0] = seen.reduce((rest, [, count]) => rest - count, games) / games;
    for (const [value, count] of seen) shares[value] = count / games;
    return shares;
  }
}

interface Move<Event> {
  readonly gauge: Gauge;
  readonly count: Count<Event>;
  readonly effect: number;
}

/** Follows many counts through games. An event moves only a few of them, so only those cost time. */
export class CountGauges<State, Event> {
  private readonly byEvent: { readonly gauge: Gauge; readonly count: Count<Event> }[] = [];
  private readonly byEnd: { readonly gauge: Gauge; readonly totalIn: (end: State) => number }[] =
    [];
  private readonly moves = new Map<Event, Move<Event>[]>();
  /** The gauges that have left 0 in the game at hand. */
  private readonly moved: Gauge[] = [];

  get needsEvents(): boolean {
    return this.byEvent.length > 0;
  }

  follow(count: Count<Event, State>, keepsValues: boolean): Gauge {
    const gauge = new Gauge(keepsValues);
    if (count.totalIn) this.byEnd.push({ gauge, totalIn: count.totalIn });
    else this.byEvent.push({ gauge, count });
    return gauge;
  }

  hear(event: Event): void {
    for (const { gauge, count, effect } of this.moves.get(event) ?? this.findMoves(event)) {
      const value = count.apply ? count.apply(gauge.value, effect) : gauge.value + effect;
      if (gauge.value === 0 && value !== 0) this.moved.push(gauge);
      gauge.value = value;
    }
  }

  /** Records a game that has ended in a state, or forgets one that was cut off. */
  endGame(end: State | undefined): void {
    for (let gauge = this.moved.pop(); gauge; gauge = this.moved.pop()) {
      if (end !== undefined) gauge.record(gauge.value);
      gauge.value = 0;
    }
    if (end !== undefined) for (const { gauge, totalIn } of this.byEnd) gauge.record(totalIn(end));
  }

  private findMoves(event: Event): Move<Event>[] {
    const all = this.byEvent.map(({ gauge, count }) => ({
      gauge,
      count,
      effect: count.effectOf(event),
    }));
    const moves = all.filter(({ effect }) => effect !== 0);
    this.moves.set(event, moves);
    return moves;
  }
}
