// Some games are made of parts that never affect each other, such as the pools of plain loot. Their
// counts follow from those of the parts, with no graph, however many ways the parts are nested.
import { type Branch, Unlistable } from "@oddsmith/chance";
import { Effects } from "../effects.js";
import { EDGE_WORK, type Meter } from "../meter.js";
import { accuracyOf, Prediction } from "../prediction.js";
import type { Count, Findings, Question } from "../question.js";
import { allowance, type Settings } from "../settings.js";
import { geometricWait } from "../wait.js";
import { Band, CELL_WORK, NEGLIGIBLE, WIDEST_BAND } from "./band.js";
import { WORK_PER_STATE } from "./findings.js";

/** One way in which a step can turn out: an event, and then other parts, each so many times. */
export interface Yield<Part, Event> {
  readonly event: Event | undefined;
  readonly parts: readonly (readonly [Part, times: number])[];
}

/** A branching process. No part may lead to itself. */
export interface Branching<Part, Event> {
  /** The part that is played once in each period. */
  readonly root: Part;
  readonly periods: number;
  /** The independent steps of a part, each with the ways in which it can turn out. */
  stepsOf(part: Part, meter: Meter): readonly (readonly Branch<Yield<Part, Event>>[])[];
}

/** By the index of a count, its distribution. Counts that are certainly 0 are left out. */
type Bands = ReadonlyMap<number, Band>;

/** The work of making one band, beside that of its values. */
const BAND_WORK = EDGE_WORK * 10;

/**
 * The exact answer to a question, or undefined if it takes too much work, or asks for more than
 * `spreads` and the `waits` for one of those each.
 */
export function predictBranching<Part, State, Event>(
  process: Branching<Part, Event>,
  question: Question<State, Event>,
  settings: Settings,
): Prediction<State, Event> | undefined {
  const { spreads = [], waits = [], subjectsOf: _, ...rest } = question;
  const followed = new Set<unknown>(spreads);
  const isSuited =
    Object.keys(rest).length === 0 &&
    spreads.every(({ apply }) => apply === undefined || apply === Math.max) &&
    waits.every((wanted) => wanted.length === 1 && followed.has(wanted[0]));
  if (!isSuited || settings.stateLimit === 0) return undefined;
  const solver = new Solver(process, question as Question<unknown, Event>, settings.meter);
  settings.meter.begin("solving", null);
  try {
    const work = allowance(settings, WORK_PER_STATE);
    const findings = settings.meter.within(work, () => solver.findings());
    const attempt = { states: solver.steps, cutShortBy: null, higherLimitMayHelp: false };
    const isAllowed = findings && solver.steps <= settings.stateLimit;
    return isAllowed ? new Prediction(question, findings, accuracyOf(attempt)) : undefined;
  } catch (error) {
    if (error instanceof Unlistable) return undefined;
    throw error;
  }
}

class Solver<Part, Event> {
  steps = 0;
  private readonly process: Branching<Part, Event>;
  private readonly question: Question<unknown, Event>;
  private readonly counts: readonly Count<Event>[];
  private readonly effects: Effects<Event>;
  private readonly meter: Meter;
  /** By part, and by the number of times that it is played. */
  private readonly solved = new Map<Part, Map<number, Bands>>();

  constructor(process: Branching<Part, Event>, question: Question<unknown, Event>, meter: Meter) {
    this.process = process;
    this.question = question;
    this.counts = question.spreads ?? [];
    this.effects = new Effects(this.counts, question);
    this.meter = meter;
  }

  findings(): Findings {
    const { root, periods } = this.process;
    const [first, all] = [this.bandsOf(root, 1), this.bandsOf(root, periods)];
    const indexes = new Map(this.counts.map((count, index) => [count, index]));
    return {
      ...{ outcomes: new Map([["", 1]]), cutOff: 0, ended: 1, tests: [], readings: [], means: [] },
      spreads: this.counts.map((_, index) => (all.get(index) ?? certain(0)).chancesByValue()),
      waits: (this.question.waits ?? []).map(([count]) => {
        const band = first.get(indexes.get(count as Count<Event>) as number) ?? certain(0);
        return geometricWait(band.at(0) > 0 ? Math.min(band.chanceOfSome, 1) : 1);
      }),
    };
  }

  private bandsOf(part: Part, times: number): Bands {
    const byTimes = this.solved.get(part) ?? new Map<number, Bands>();
    this.solved.set(part, byTimes);
    const bands = byTimes.get(times) ?? this.solve(part, times, byTimes.has(times - 1));
    byTimes.set(times, bands);
    return bands;
  }

  private solve(part: Part, times: number, hasOneFewer: boolean): Bands {
    if (times > 1) {
      const some = hasOneFewer ? 1 : Math.floor(times / 2);
      return this.sum([this.bandsOf(part, some), this.bandsOf(part, times - some)]);
    }
    const steps = this.process.stepsOf(part, this.meter);
    this.steps += steps.length;
    this.meter.done = this.steps;
    return this.sum(steps.map((branches) => this.mixture(branches)));
  }

  private bandsAfter({ event, parts }: Yield<Part, Event>): Bands {
    const own = new Map(
      this.effects.of(event).map(({ index, amount }) => [index, certain(amount)]),
    );
    if (parts.length === 0) return own;
    return this.sum([own, ...parts.map(([part, times]) => this.bandsOf(part, times))]);
  }

  /** The counts of one of some branches. */
  private mixture(branches: readonly Branch<Yield<Part, Event>>[]): Bands {
    const mixed = new Map<number, Band>();
    const covered = new Map<number, { chance: number; branches: number }>();
    for (const { result, chance } of branches) {
      for (const [index, band] of this.bandsAfter(result)) {
        const into = mixed.get(index) ?? new Band();
        const so = covered.get(index) ?? { chance: 0, branches: 0 };
        this.charge(band.chances.length, Math.max(band.end, into.end, -band.low));
        into.addBand(band, chance, 0);
        mixed.set(index, into);
        covered.set(index, { chance: so.chance + chance, branches: so.branches + 1 });
      }
    }
    for (const [index, so] of covered) {
      if (so.branches < branches.length) mixed.get(index)?.add(0, Math.max(1 - so.chance, 0));
    }
    return mixed;
  }

  /** The counts of independent things together. */
  private sum(all: readonly Bands[]): Bands {
    const terms = all.filter(({ size }) => size > 0);
    if (terms.length === 1) return terms[0] as Bands;
    const total = new Map<number, Band>();
    for (const bands of terms) {
      this.meter.spend(bands.size * EDGE_WORK);
      for (const [index, band] of bands) {
        const earlier = total.get(index);
        total.set(index, earlier ? this.convolution(earlier, band, index) : band);
      }
    }
    return total;
  }

  private convolution(one: Band, other: Band, index: number): Band {
    const { apply } = this.counts[index] as Count<Event>;
    const [long, short] = one.chances.length > other.chances.length ? [one, other] : [other, one];
    const result = new Band();
    short.chances.forEach((chance, at) => {
      if (chance === 0) return;
      const value = short.low + at;
      this.charge(long.chances.length, Math.max(long.end + value, -long.low - value));
      if (apply) result.addApplied(long, chance, (count) => apply(count, value));
      else result.addBand(long, chance, value);
    });
    return result.trim(NEGLIGIBLE * result.chanceOfSome);
  }

  /** Pays for adding so many values to a band, which then reaches this far from 0. */
  private charge(values: number, reach: number): void {
    if (reach > WIDEST_BAND) this.meter.giveUp();
    this.meter.spend(BAND_WORK + values * CELL_WORK);
  }
}

function certain(value: number): Band {
  const band = new Band();
  band.add(value, 1);
  return band;
}
