import { createRng, type Seed, sampling } from "@oddsmith/chance";
import { advance, begin, isFinished, nextTurn } from "../rule/fill.js";
import type { Rules } from "../rule/rules.js";
import { type Measure, type Outcome, outcomeKey } from "./measure.js";

interface Gauge {
  readonly measure: Measure;
  /** Its value in the room that is being filled. */
  value: number;
  /** How many rooms ended on each value. It has holes. */
  readonly rooms: number[];
}

/** Plays the rule, and returns for each measure the share of rooms that ended on each value. */
export function sampledDistributions(
  rules: Rules,
  measures: readonly Measure[],
  samples: number,
  seed: Seed,
): number[][] {
  const chance = sampling(createRng(seed));
  const gauges = measures.map((measure): Gauge => ({ measure, value: 0, rooms: [] }));
  const affectedBy = effectFinder(rules, gauges);
  for (let sample = 0; sample < samples; sample++) {
    const progress = begin(rules, chance);
    while (!isFinished(rules, progress)) {
      const turn = nextTurn(rules, progress, chance);
      for (const { gauge, effect } of affectedBy(turn)) {
        gauge.value = gauge.measure.apply(gauge.value, effect);
      }
      advance(progress, turn);
    }
    for (const gauge of gauges) {
      gauge.rooms[gauge.value] = (gauge.rooms[gauge.value] ?? 0) + 1;
      gauge.value = 0;
    }
  }
  return gauges.map(({ rooms }) => Array.from(rooms, (count = 0) => count / samples));
}

/** A turn moves only a few of the gauges, so those are found once for each kind of turn. */
function effectFinder(rules: Rules, gauges: readonly Gauge[]) {
  const found = new Map<number, { gauge: Gauge; effect: number }[]>();
  return (outcome: Outcome) => {
    const key = outcomeKey(rules, outcome);
    const known = found.get(key);
    if (known) return known;
    const effects = gauges
      .map((gauge) => ({ gauge, effect: gauge.measure.effectOf(outcome) }))
      .filter(({ effect }) => effect !== 0);
    found.set(key, effects);
    return effects;
  };
}
