import type { Budget } from "@oddsmith/chance";

/** How far long work has come. */
export interface Progress<Result = unknown> {
  readonly phase: "exploring" | "solving" | "sampling" | "learning";
  /** The steps of this phase that are done. */
  readonly done: number;
  /** Null while exploring, since nobody knows yet. */
  readonly total: number | null;
  /** The result so far, from the games that have been sampled. It is absent until there is one. */
  readonly estimate?: Result;
}

/** Ends a job that has run past its budget. Only the meter that threw it catches it. */
class TooMuchWork extends Error {
  readonly meter: Meter;

  constructor(meter: Meter) {
    super("The work ran past its budget.");
    this.meter = meter;
  }
}

/** What following one edge of a finished graph costs, in units of work. */
export const EDGE_WORK: number = 1 / 200;

const WORK_PER_REPORT = 500;

/**
 * Counts work, in units of one plain step of a game, which takes about a microsecond. Budgets are
 * of work and not of time, so that a seed gives the same result on every machine.
 */
export class Meter {
  work = 0;
  /** For the progress reports. Whoever began the phase keeps it up to date. */
  done = 0;
  private phase: Progress["phase"] = "exploring";
  private total: number | null = null;
  private estimate: unknown;
  private limit = Infinity;
  /** The work at which to look at the limit and to report. */
  private due = 0;
  private readonly report: ((progress: Progress) => void) | undefined;
  private readonly parent: Budget | undefined;
  /** The work that the parent has been told of. */
  private charged = 0;

  /** `parent` pays for the work too, where this is a prediction inside one step of another. */
  constructor(report?: (progress: Progress) => void, parent?: Budget) {
    this.report = report;
    this.parent = parent;
  }

  /** A new phase is reported as soon as it has done any work. */
  begin(phase: Progress["phase"], total: number | null, done = 0): void {
    if (phase !== this.phase) this.due = this.work;
    this.phase = phase;
    this.total = total;
    this.done = done;
  }

  spend(work: number): void {
    this.work += work;
    if (this.work >= this.due) this.check();
  }

  /** The result of a job, or undefined if it takes more work than its budget. */
  within<T>(budget: number, job: () => T): T | undefined {
    const outer = this.limit;
    this.limit = Math.min(outer, this.work + budget);
    this.due = Math.min(this.due, this.limit);
    try {
      return job();
    } catch (error) {
      if (error instanceof TooMuchWork && error.meter === this) return undefined;
      throw error;
    } finally {
      this.limit = outer;
    }
  }

  /** Ends the present job, as if it had run past its budget. */
  giveUp(): never {
    throw new TooMuchWork(this);
  }

  /** Reports a new estimate. It is worked out only if somebody is listening. */
  show(estimate: () => unknown): void {
    if (!this.report) return;
    this.estimate = estimate();
    this.notify();
  }

  private check(): void {
    if (this.work > this.limit) this.giveUp();
    this.parent?.spend(this.work - this.charged);
    this.charged = this.work;
    this.due = Math.min(this.work + WORK_PER_REPORT, this.limit);
    this.notify();
  }

  private notify(): void {
    const { phase, done, total, estimate } = this;
    this.report?.({ phase, done, total, ...(estimate !== undefined && { estimate }) });
  }
}
