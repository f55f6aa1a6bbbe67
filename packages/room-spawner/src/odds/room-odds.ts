import { type Count, type Draft, ever, type Figure, publish } from "@oddsmith/analysis";
import { fail } from "@oddsmith/validation";
import { mapValues } from "../plain-data.js";
import { answersTo, type CapRule } from "../rule/rules.js";
import type { SpawnTable, TypeName } from "../table/types.js";
import { type Outcome, total } from "./outcome.js";
import { Forecast, type RunAnswers } from "./predict.js";
import type { CapOdds, OddsOptions, RoomFigures, RoomOdds, TypeOdds } from "./types.js";

/** A distribution has a place for every total up to the largest. */
const TOTAL_LIMIT = 10_000_000;

const WAIT_ROOMS = 200;

/** The odds of a new room, or of a run of them. They come from the same rule that spawns. */
export function roomOdds<Table extends SpawnTable>(
  table: Table,
  options: OddsOptions<Table, RoomOdds<TypeName<Table>>> = {},
): RoomOdds<TypeName<Table>> {
  const forecast = new Forecast(table, options);
  const { rules, rooms } = forecast;
  refuseLongTotals(forecast);
  const numberOf = (_: unknown, name: string): Count<Outcome> =>
    total((type) => Number(answersTo(type, name)));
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
  const present = (answers: RunAnswers, waits = answers): RoomOdds => {
    const chanceOf = (measure: Count<Outcome>): Figure =>
      answers.spreadOf(measure).distribution.chanceOf((value) => value > 0);
    const oddsOf = (measure: Count<Outcome>): Draft<TypeOdds> => ({
      ...answers.spreadOf(measure),
      atLeastOne: chanceOf(measure),
      wait: rooms > 1 ? waits.waitOf(measure) : null,
    });
    const capsOf = (field: CapRule["field"]): Record<string, Draft<CapOdds>> =>
      Object.fromEntries(
        [...hits]
          .filter(([cap]) => cap.field === field)
          .map(([{ name, limit }, hit]) => [name, { limit, chance: chanceOf(hit) }]),
      );
    const odds = publish<RoomFigures>(answers.accuracy, {
      capHitChance: chanceOf(capHit),
      shortChance: chanceOf(short),
      types: mapValues(types, oddsOf),
      groups: mapValues(groups, oddsOf),
      caps: capsOf("cap"),
      runCaps: capsOf("runCap"),
      count: answers.spreadOf(count),
      cost: answers.spreadOf(cost),
    });
    return { ...odds, ...forecast.subject };
  };
  const spreads = [...numbers, ...hits.values(), capHit, short, count, cost];
  const answers = forecast.ask({ spreads, waits: rooms > 1 ? numbers : [] }, present);
  return present(answers, rooms > 1 ? withLongWaits(answers, numbers, forecast) : answers);
}

/** A wait does not end with the run. Where the run was too short to show it, a longer one may. */
function withLongWaits(
  answers: RunAnswers,
  waits: readonly Count<Outcome>[],
  forecast: Forecast,
): RunAnswers {
  const isOpen =
    forecast.rules.needsRun && waits.some((count) => answers.waitOf(count).mean === null);
  if (!isOpen || answers.accuracy.method !== "exact" || forecast.rooms >= WAIT_ROOMS)
    return answers;
  // Only an exact answer will be used, so there is no need of samples.
  const longer = forecast.with({ rooms: WAIT_ROOMS, samples: 1 }).ask({ waits });
  return longer.accuracy.method === "exact" ? longer : answers;
}

function refuseLongTotals({ scene, rooms }: Forecast): void {
  const { enemies, cost } = scene.bounds();
  if (rooms * Math.max(enemies, cost) <= TOTAL_LIMIT) return;
  fail("limit_exceeded", ["rooms"], "The enemies or the cost of this run could pass 10,000,000.");
}
