import { addTo, TooMuchWork } from "../markov/chain.js";
import { tally } from "../tally.js";
import { CELL_LIMIT, NEGLIGIBLE } from "./distribution.js";
import type { Flow } from "./flow.js";
import type { Count } from "./question.js";
import type { Schedule } from "./schedule.js";

/** Work is reported after about this many steps. */
const WORK_BATCH = 10_000;

/**
 * Finds distributions where no period has a loop, in one pass over each. A row holds the chance of
 * reaching it with each value of the count, from the least that can occur there to the greatest.
 */
export class Sweep {
  private readonly flow: Flow;
  private readonly schedule: Schedule;
  /** By row: its least value, one past its greatest, and where in `cells` its value 0 would be. */
  private readonly lows: Int32Array;
  private readonly ends: Int32Array;
  private readonly origins: Int32Array;
  private cells = new Float64Array(256);
  private used = 0;

  constructor(flow: Flow, schedule: Schedule) {
    const rows = schedule.first.length - 1;
    this.flow = flow;
    this.schedule = schedule;
    this.lows = new Int32Array(rows);
    this.ends = new Int32Array(rows);
    this.origins = new Int32Array(rows);
  }

  /** The chance that play finishes with each value of a count. */
  distributionOf(count: Count<never>, effects: readonly number[]): Map<number, number> {
    if (effects.every((effect) => effect === 0)) return new Map([[0, 1]]);
    const { root, firstClosing, endings } = this.schedule;
    const rows = this.lows.length;
    const finished = new Map<number, number>();
    this.ends.fill(0);
    this.used = 0;
    this.allot(root, 0, 1);
    this.cells[0] = 1;
    for (let period = 1; period <= this.flow.periods; period++) {
      if (period > 1) this.carryOver();
      let work = 0;
      for (let row = 0; row < rows; row++) {
        if (row === root) continue;
        this.measure(row, count, effects);
        work += this.gather(row, count, effects);
        if (work < WORK_BATCH && row < rows - 1) continue;
        this.flow.spend(work);
        work = 0;
      }
      for (const row of endings) this.collect(row, finished);
    }
    for (let row = firstClosing; row < rows; row++) this.collect(row, finished);
    return finished;
  }

  /** Makes room for the values that can reach a row. */
  private measure(row: number, { apply }: Count<never>, effects: readonly number[]): void {
    const { first, sources, events } = this.schedule;
    const { lows, ends } = this;
    let low = CELL_LIMIT;
    let end = 0;
    for (let link = first[row] ?? 0, last = first[row + 1] ?? 0; link < last; link++) {
      const source = sources[link] ?? 0;
      const from = lows[source] ?? 0;
      const to = ends[source] ?? 0;
      if (from >= to) continue;
      const effect = effects[events[link] ?? 0] ?? 0;
      if (effect === 0 || !apply) {
        low = Math.min(low, from + effect);
        end = Math.max(end, to + effect);
        continue;
      }
      for (let value = from; value < to; value++) {
        const after = apply(value, effect);
        low = Math.min(low, after);
        end = Math.max(end, after + 1);
      }
    }
    this.allot(row, Math.min(low, end), end);
  }

  /** Adds up what reaches a row. Returns the work that this took. */
  private gather(row: number, count: Count<never>, effects: readonly number[]): number {
    const { first, sources, chances, events } = this.schedule;
    let work = 1;
    for (let link = first[row] ?? 0, last = first[row + 1] ?? 0; link < last; ) {
      const source = sources[link] ?? 0;
      const effect = effects[events[link] ?? 0] ?? 0;
      let chance = 0;
      // Most events mean nothing to a count, and go through together.
      do chance += chances[link++] ?? 0;
      while (link < last && sources[link] === source && effects[events[link] ?? 0] === effect);
      work += this.pass(source, row, chance, effect, effect === 0 ? undefined : count.apply);
    }
    return work;
  }

  private pass(
    source: number,
    row: number,
    chance: number,
    effect: number,
    apply: Count<never>["apply"],
  ): number {
    const { origins, cells } = this;
    const from = origins[source] ?? 0;
    const to = origins[row] ?? 0;
    const low = this.lows[source] ?? 0;
    const end = this.ends[source] ?? 0;
    for (let value = low; value < end; value++) {
      const after = apply ? apply(value, effect) : value + effect;
      addTo(cells, to + after, (cells[from + value] ?? 0) * chance);
    }
    return Math.max(end - low, 0);
  }

  private allot(row: number, low: number, end: number): void {
    const start = this.used;
    this.used += end - low;
    if (Math.max(this.used, end) > CELL_LIMIT) throw new TooMuchWork();
    if (this.used > this.cells.length) {
      const larger = new Float64Array(Math.min(this.used * 2, CELL_LIMIT));
      larger.set(this.cells);
      this.cells = larger;
    }
    for (let cell = start; cell < this.used; cell++) this.cells[cell] = 0;
    this.lows[row] = low;
    this.ends[row] = end;
    this.origins[row] = start - low;
  }

  /** Keeps only the closing rows, without their negligible ends, at the front of the cells. */
  private carryOver(): void {
    const { lows, ends, origins, cells, schedule } = this;
    ends[schedule.root] = 0;
    this.used = 0;
    for (let row = schedule.firstClosing; row < lows.length; row++) {
      const origin = origins[row] ?? 0;
      let low = lows[row] ?? 0;
      let end = ends[row] ?? 0;
      while (low < end && (cells[origin + low] ?? 0) <= NEGLIGIBLE) low++;
      while (low < end && (cells[origin + end - 1] ?? 0) <= NEGLIGIBLE) end--;
      cells.copyWithin(this.used, origin + low, origin + end);
      lows[row] = low;
      ends[row] = end;
      origins[row] = this.used - low;
      this.used += end - low;
    }
  }

  private collect(row: number, finished: Map<number, number>): void {
    const origin = this.origins[row] ?? 0;
    for (let value = this.lows[row] ?? 0; value < (this.ends[row] ?? 0); value++) {
      tally(finished, value, this.cells[origin + value] ?? 0);
    }
  }
}
