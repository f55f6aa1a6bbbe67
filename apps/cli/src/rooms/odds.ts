import { type Condition, conditionOdds, roomOdds } from "@oddsmith/room-spawner";
import { formatOdds } from "@oddsmith/samples/rooms";
import { report } from "../terminal/output.js";
import { bold } from "../terminal/text.js";
import { drawOdds } from "./draw-odds.js";
import { drawMethod, type OddsFlags, predicting } from "./predicting.js";
import { CLASSIC, readTableFile } from "./table-file.js";
import { describeVars, varsFor } from "./vars.js";

interface Bounds {
  readonly atLeast?: ReadonlyMap<string, number>;
  readonly atMost?: ReadonlyMap<string, number>;
}

/** `oddsmith rooms odds`. */
export function odds(file: string | undefined, flags: OddsFlags & Bounds): void {
  const table = readTableFile(file);
  const { condition, result } = predicting(table, flags, (options) => ({
    condition: (flags.atLeast || flags.atMost) && conditionOdds(table, toCondition(flags), options),
    result: roomOdds(table, options),
  }));
  const plays = result.rooms === 1 ? "Rooms" : "Runs";
  report(flags, { ...result, condition }, () => [
    bold(`Odds of ${file ?? CLASSIC}${describeVars(table, varsFor(table, flags.set))}`),
    ...drawMethod(result),
    "",
    ...drawOdds(result),
    ...(condition
      ? [
          [`${plays} with ${describe(flags)}: `, bold(formatOdds(condition.chance, condition))],
          ...(condition.method === result.method ? [] : drawMethod(condition)),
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
