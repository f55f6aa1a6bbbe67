import type { Branch } from "@oddsmith/chance";
import { meanOf, spreadOf } from "../accuracy.js";
import type { Graph } from "../graph/graph.js";
import type { Key } from "../model.js";
import { Sampler } from "../sampler.js";
import { tally } from "../tally.js";
import { type Count, type Findings, type Question, raised } from "./question.js";
import { sampledWait } from "./waits.js";

interface Gauge<Event> {
  readonly count: Count<Event>;
  /** Its value in the play at hand. */
  value: number;
  /** How many plays finished with each value. Those at 0 are counted last. */
  readonly plays: Map<number, number>;
}

/** Answers a question by playing the model. */
export function sampledFindings<State, Action, Event>(
  { model, settings, horizon }: Graph<State, Action, Event>,
  question: Question<Event>,
): Findings<State> {
  const { samples } = settings;
  const gaugeOf = (count: Count<Event>): Gauge<Event> => ({ count, value: 0, plays: new Map() });
  const spreads = (question.spreads ?? []).map(gaugeOf);
  const means = (question.means ?? []).map(gaugeOf);
  let periods = 0;
  const waits = (question.waits ?? []).map(({ effectOf }) =>
    gaugeOf({ effectOf, apply: (first) => first || periods + 1 }),
  );
  const gauges = [...spreads, ...means, ...waits];
  const moved: Gauge<Event>[] = [];
  const record = recorder(gauges, moved);
  const visit = (state: State, steps: number): boolean => {
    const event = model.event?.(state);
    if (event !== undefined) record(event);
    if (!horizon || steps === 0 || !horizon.endsPeriod(state)) return false;
    return ++periods === horizon.periods;
  };

  const sampler = new Sampler(model, settings);
  const ends = new Map<Key, { result: State; plays: number }>();
  const stalls: typeof ends = new Map();
  let finished = 0;
  sampler.repeat(samples, () => {
    periods = 0;
    for (let gauge = moved.pop(); gauge; gauge = moved.pop()) gauge.value = 0;
    const { state, isFinished } = sampler.play({ visit });
    const key = model.key(state);
    const stops = isFinished ? ends : stalls;
    const stop = stops.get(key);
    if (stop) stop.plays += 1;
    else stops.set(key, { result: state, plays: 1 });
    if (!isFinished) return;
    finished += 1;
    for (const { plays, value } of moved) tally(plays, value, 1);
  });
  for (const { plays } of gauges) {
    const atZero = [...plays.values()].reduce((rest, count) => rest - count, finished);
    if (atZero > 0) plays.set(0, atZero);
  }
  const branchesOf = (stops: typeof ends): Branch<State>[] =>
    Array.from(stops.values(), ({ result, plays }) => ({ result, chance: plays / samples }));
  return {
    ends: branchesOf(ends),
    stalls: branchesOf(stalls),
    unfinished: (samples - finished) / samples,
    spreads: spreads.map(({ plays }) => spreadOf(plays, Math.max(finished, 1))),
    means: means.map(({ plays }) => meanOf(plays, Math.max(finished, 1))),
    waits: waits.map(({ plays }) => sampledWait(plays, Math.max(finished, 1))),
  };
}

/**
 * An event moves only a few of the gauges, so those are found once for each distinct event. Each
 * gauge that leaves 0 is added to `moved`.
 */
function recorder<Event>(
  gauges: readonly Gauge<Event>[],
  moved: Gauge<Event>[],
): (event: Event) => void {
  const found = new Map<Event, { gauge: Gauge<Event>; effect: number }[]>();
  return (event) => {
    let moves = found.get(event);
    if (!moves) {
      moves = gauges
        .map((gauge) => ({ gauge, effect: gauge.count.effectOf(event) }))
        .filter(({ effect }) => effect !== 0);
      found.set(event, moves);
    }
    for (const { gauge, effect } of moves) {
      const value = raised(gauge.count, gauge.value, effect);
      if (gauge.value === 0 && value !== 0) moved.push(gauge);
      gauge.value = value;
    }
  };
}
