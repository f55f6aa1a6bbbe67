import {
  type Condition,
  type ConditionOdds,
  conditionOdds,
  type RoomOdds,
  roomOdds,
} from "@oddsmith/room-spawner";
import { formatMean, formatOdds } from "@oddsmith/samples/rooms";
import { statesOr } from "../terminal/progress.js";
import { reportPrediction } from "../terminal/report-prediction.js";
import { bold } from "../terminal/text.js";
import { drawOdds } from "./draw-odds.js";
import { drawMethod, type OddsFlags, oddsOptions, playsOf } from "./predicting.js";
import { CLASSIC, readTableFile } from "./table-file.js";
import { describeVars, varsFor } from "./vars.js";

interface Bounds {
  readonly atLeast?: ReadonlyMap<string, number>;
  readonly atMost?: ReadonlyMap<string, number>;
}

type Answer = RoomOdds & { readonly condition?: ConditionOdds };

/** `oddsmith rooms odds`. */
export function odds(file: string | undefined, flags: OddsFlags & Bounds): void {
  const table = readTableFile(file);
  const options = oddsOptions(table, flags);
  const plays = (flags.rooms ?? 1) === 1 ? "Rooms" : "Runs";
  reportPrediction<Answer>(flags, {
    unit: statesOr(playsOf(flags)),
    run(onProgress) {
      // The condition's names are checked first, so that a slip in one is not found last.
      const wanted = flags.atLeast || flags.atMost ? toCondition(flags) : undefined;
      if (wanted) conditionOdds(table, wanted, { ...options, stateLimit: 0, samples: 1 });
      const result = roomOdds(table, { ...options, onProgress });
      if (!wanted) return result;
      const condition = conditionOdds(table, wanted, {
        ...options,
        onProgress: (progress) =>
          onProgress({ ...progress, estimate: { ...result, condition: progress.estimate } }),
      });
      return { ...result, condition };
    },
    headline: ({ count, condition }) =>
      condition ? formatOdds(condition.chance, condition) : `${formatMean(count)} in all`,
    draw: ({ condition, ...result }) => [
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
    ],
  });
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
