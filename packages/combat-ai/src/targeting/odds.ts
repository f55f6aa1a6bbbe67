import { checkOptions } from "@oddsmith/validation";
import { chancesOf } from "./integral.js";
import { type Lineup, readLineup } from "./lineup.js";
import type { SituationArgument, Targeting } from "./types.js";

/** Keys one value for each target by its id. */
export function byId<T>({ ids }: Lineup, values: readonly T[]): Record<string, T> {
  return Object.fromEntries(ids.map((id, index) => [id, values[index] as T]));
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
