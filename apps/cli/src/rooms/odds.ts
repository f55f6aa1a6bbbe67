import { type Condition, conditionOdds, type OddsOptions, roomOdds } from "@oddsmith/room-spawner";
import type { JsonOption } from "../options.js";
import { report } from "../terminal/output.js";
import { bold, dim } from "../terminal/text.js";
import { describeMethod, drawOdds, formatOdds } from "./draw-odds.js";
import { CLASSIC, readTableFile } from "./table-file.js";

interface Bounds {
  readonly atLeast?: ReadonlyMap<string, number>;
  readonly atMost?: ReadonlyMap<string, number>;
}

/** `oddsmith rooms odds`. */
export function odds(file: string | undefined, options: JsonOption & OddsOptions & Bounds): void {
  const { json, atLeast, atMost, ...limits } = options;
  const table = readTableFile(file);
  const bounds = { atLeast, atMost };
  const condition = (atLeast || atMost) && conditionOdds(table, toCondition(bounds), limits);
  const result = roomOdds(table, limits);
  report({ json }, { ...result, condition }, () => [
    bold(`Odds of ${file ?? CLASSIC}`),
    dim(`For a new room, before placement; ${describeMethod(result)}.`),
    "",
    ...drawOdds(result),
    ...(condition
      ? [
          [`Rooms with ${describe(bounds)}: `, bold(formatOdds(condition.chance, condition))],
          ...(condition.method === "exact" ? [] : [dim(`That is ${describeMethod(condition)}.`)]),
        ]
      : []),
  ]);
}

function toCondition({ atLeast, atMost }: Bounds): Condition {
  const names = [...(atLeast?.keys() ?? []), ...(atMost?.keys() ?? [])];
  return Object.fromEntries(
    names.map((name) => [name, { atLeast: atLeast?.get(name), atMost: atMost?.get(name) }]),
  );
}

function describe({ atLeast, atMost }: Bounds): string {
  return [
    ...[...(atLeast ?? [])].map(([name, count]) => `${name} ≥ ${count}`),
    ...[...(atMost ?? [])].map(([name, count]) => `${name} ≤ ${count}`),
  ].join(" and ");
}
