import { rulesOf } from "../rule/rules.js";
import type { SpawnTable, TypeName } from "../table/types.js";
import { answersTo, ever, type Measure, total } from "./measure.js";
import { predict } from "./predict.js";
import type { OddsOptions, RoomOdds, Spread } from "./types.js";

/** Standard errors in a 95% half-width. */
const Z_95 = 1.96;

/** The odds of a new room, before placement. They come from the same rule that spawns it. */
export function roomOdds<Table extends SpawnTable>(
  table: Table,
  options: OddsOptions = {},
): RoomOdds<TypeName<Table>> {
  const rules = rulesOf(table);
  const numberOf = (name: string, cap = Infinity): Measure =>
    total(Math.min(cap, rules.mostEnemies), (type) => (answersTo(type, name) ? 1 : 0));
  const types = mapValues(table.types, ({ cap }, name) => numberOf(name, cap));
  const groups = mapValues(table.groups, ({ cap }, name) => numberOf(name, cap));
  const caps = rules.caps.map((cap) => ({ cap, hit: ever(({ blockedBy }) => blockedBy === cap) }));
  const whole = {
    capHit: ever(({ blockedBy }) => blockedBy !== undefined),
    short: ever(({ type }) => type === undefined),
    count: total(rules.mostEnemies, () => 1),
    cost: total(rules.mostCost, ({ entry }) => entry.cost),
  };

  const measures = [
    ...[types, groups, whole].flatMap(Object.values),
    ...caps.map(({ hit }) => hit),
  ];
  const { prediction, distributionOf } = predict(rules, measures, options);
  const chanceOf = (measure: Measure): number => distributionOf(measure)[1] ?? 0;
  const spreadOf = (measure: Measure): Spread =>
    spread(distributionOf(measure), prediction.samples);
  return {
    ...prediction,
    capHitChance: chanceOf(whole.capHit),
    shortChance: chanceOf(whole.short),
    types: mapValues(types, spreadOf),
    groups: mapValues(groups, spreadOf),
    caps: Object.fromEntries(
      caps.map(({ cap, hit }) => [cap.name, { limit: cap.limit, chance: chanceOf(hit) }]),
    ),
    count: spreadOf(whole.count),
    cost: spreadOf(whole.cost),
  };
}

function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(
    Object.entries(record).map(([key, value]) => [key, change(value, key)]),
  );
}

function spread(distribution: number[], samples: number): Spread {
  const expected = (of: (value: number) => number): number =>
    distribution.reduce((sum, chance, value) => sum + chance * of(value), 0);
  const mean = expected((value) => value);
  const variance = expected((value) => (value - mean) ** 2);
  const meanErrorBound = samples > 0 ? Z_95 * Math.sqrt(variance / samples) : 0;
  return { mean, meanErrorBound, distribution };
}
