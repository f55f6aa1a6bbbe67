import { type Count, ever } from "@oddsmith/analysis";
import { fail } from "@oddsmith/validation";
import { mapValues } from "../plain-data.js";
import { answersTo, type CapRule } from "../rule/rules.js";
import type { Group } from "../table/definition.js";
import type { SpawnTable, TypeName } from "../table/types.js";
import { type Outcome, total } from "./outcome.js";
import { Forecast, type RunAnswers } from "./predict.js";
import type { CapOdds, OddsOptions, RoomOdds, TypeOdds } from "./types.js";

/** A distribution has a place for every total up to the largest. */
const TOTAL_LIMIT = 10_000_000;

const WAIT_ROOMS = 200;

/** The odds of a new room, or of a run of them. They come from the same rule that spawns. */
export function roomOdds<Table extends SpawnTable>(
  table: Table,
  options: OddsOptions<Table> = {},
): RoomOdds<TypeName<Table>> {
  const forecast = new Forecast(table, options);
  const { rules, rooms } = forecast;
  refuseLongTotals(forecast);
  const numberOf = ({ cap = Infinity, runCap = Infinity }: Group, name: string): Count<Outcome> =>
    total((type) => Number(answersTo(type, name)), Math.min(cap * rooms, runCap));
  const types = mapValues(rules.table.types, numberOf);
  const groups = mapValues(rules.table.groups, numberOf);
  const hits = new Map(
    rules.caps.map((cap) => [cap, ever<Outcome>(({ caps }) => caps.includes(cap))]),
  );
  const capHit = ever<Outcome>(({ caps }) => caps.length > 0);
  const short = ever<Outcome>(({ isShort }) => isShort);
  const count = total(() => 1);
  const cost = total(({ definition }) => definition.cost);

  const numbers = [...Object.values(types), ...Object.values(groups)];
  const answers = forecast.ask({
    spreads: [...numbers, ...hits.values(), capHit, short, count, cost],
    waits: rooms > 1 ? numbers : [],
  });
  const { prediction, spreadOf } = answers;
  const { waitOf } = rooms > 1 ? withLongWaits(answers, numbers, forecast) : answers;
  const chanceOf = (measure: Count<Outcome>): number => atLeastOne(spreadOf(measure).distribution);
  const oddsOf = (measure: Count<Outcome>): TypeOdds => ({
    ...spreadOf(measure),
    atLeastOne: chanceOf(measure),
    wait: rooms > 1 ? waitOf(measure) : null,
  });
  const capsOf = (field: CapRule["field"]): Record<string, CapOdds> =>
    Object.fromEntries(
      [...hits]
        .filter(([cap]) => cap.field === field)
        .map(([{ name, limit }, hit]) => [name, { limit, chance: chanceOf(hit) }]),
    );
  return {
    ...prediction,
    capHitChance: chanceOf(capHit),
    shortChance: chanceOf(short),
    types: mapValues(types, oddsOf),
    groups: mapValues(groups, oddsOf),
    caps: capsOf("cap"),
    runCaps: capsOf("runCap"),
    count: spreadOf(count),
    cost: spreadOf(cost),
  };
}

/** A wait does not end with the run. Where the run was too short to show it, a longer one may. */
function withLongWaits(
  answers: RunAnswers,
  waits: readonly Count<Outcome>[],
  forecast: Forecast,
): RunAnswers {
  const isOpen =
    forecast.rules.needsRun && waits.some((count) => answers.waitOf(count).mean === null);
  if (!isOpen || answers.prediction.method !== "exact" || forecast.rooms >= WAIT_ROOMS)
    return answers;
  // Only an exact answer will be used, so there is no need of samples.
  const longer = forecast.with({ rooms: WAIT_ROOMS, samples: 1 }).ask({ waits });
  return longer.prediction.method === "exact" ? longer : answers;
}

/** Added up, since 1 less the chance of none would lose a very rare one. */
function atLeastOne([none = 0, ...some]: readonly number[]): number {
  return none === 0
    ? 1
    : Math.min(
        some.reduce((sum, chance) => sum + chance, 0),
        1,
      );
}

function refuseLongTotals({ scene, rooms }: Forecast): void {
  const { enemies, cost } = scene.bounds();
  if (rooms * Math.max(enemies, cost) <= TOTAL_LIMIT) return;
  fail("limit_exceeded", ["rooms"], "The enemies or the cost of this run could pass 10,000,000.");
}
