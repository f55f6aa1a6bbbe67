import { checkOptions } from "@oddsmith/validation";
import { type Lineup, readLineup } from "../targeting/lineup.js";
import type { SituationArgument, Targeting } from "../targeting/types.js";
import { chancesOf } from "./integral.js";

/** Keys one value for each target by its id. */
export function byId({ ids }: Lineup, values: readonly number[]): Record<string, number> {
  return Object.fromEntries(ids.map((id, index) => [id, values[index] as number]));
}

/** The exact chance that `pickTarget` chooses each target, by id. It draws nothing. */
export function pickOdds<T, C>(
  targets: readonly T[],
  targeting: Targeting<T, C>,
  ...[situation]: SituationArgument<C>
): Record<string, number> {
  if (situation !== undefined) checkOptions(situation, ["focus", "context"]);
  const lineup = readLineup(targets, targeting, situation);
  return byId(lineup, chancesOf(lineup));
}
