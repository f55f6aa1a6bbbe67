import { changeInChance, differenceOf, Figure, type Predicted, publish } from "@oddsmith/analysis";
import { checkOptions } from "@oddsmith/validation";
import type { BattleDefinition } from "../format/encounter.js";
import { encounterFrom, FIGHT_OPTIONS, predictFight } from "./fight-odds.js";
import type { FightOdds, FightOptions } from "./types.js";

interface FightChange {
  /** The later battle's figures less the earlier's. `rounds` is null unless both can end. */
  readonly difference: { readonly won: number; readonly rounds: number | null };
}

/** Two battles side by side. Its `method` is exact only if both of theirs are. */
export interface FightComparison extends Predicted<FightChange> {
  readonly before: FightOdds;
  readonly after: FightOdds;
}

/** How a change to a battle moves its odds. Where both are sampled, they play on the same dice. */
export function compareFights(
  before: BattleDefinition,
  after: BattleDefinition,
  options: FightOptions<FightOdds> = {},
): FightComparison {
  checkOptions(options, FIGHT_OPTIONS);
  const [first, second] = [encounterFrom(before), encounterFrom(after)];
  const was = predictFight(first, options, { keepsGames: true });
  const now = predictFight(second, options, { keepsGames: true });
  const won = changeInChance(was.prediction, now.prediction, "won");
  const [earlier, later] = [roundsOf(was.odds), roundsOf(now.odds)];
  const rounds = earlier && later ? differenceOf(earlier, later) : null;
  const { accuracy } = (was.odds.errorBound > now.odds.errorBound ? was : now).prediction;
  const change = publish<FightChange>(
    { ...accuracy, errorBound: won.margin },
    { difference: { won, rounds } },
  );
  return { ...change, before: was.odds, after: now.odds };
}

function roundsOf({ rounds: { mean }, intervals }: FightOdds): Figure | undefined {
  return mean === null ? undefined : new Figure(mean, intervals.rounds?.mean);
}
