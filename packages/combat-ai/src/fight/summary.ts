import { type Count, explore, type Model, predict, type Settings } from "@oddsmith/analysis";
import type { Battle } from "../battle/battle.js";
import type { Combatant } from "../battle/combatant.js";
import type { Outcome } from "../battle/types.js";
import { opensRound } from "./model.js";
import type { FightOdds, PlayerOdds } from "./types.js";

const ROUNDS: Count<"round"> = { effectOf: () => 1 };

/** The odds of a fight in which nothing is left to choose. */
export function summarize<Action>(
  model: Model<Battle, Action, "round">,
  start: Battle,
  settings: Settings,
): FightOdds {
  const prediction = predict(explore(model, settings), { spreads: [ROUNDS] });
  const { accuracy, ends, stalls, unfinished } = prediction;
  const chanceOf = (outcome: Outcome): number =>
    prediction.chanceOf((end) => end.outcome === outcome);

  const oddsOf = (player: Combatant): PlayerOdds => {
    const hasFallen = (battle: Battle): boolean => battle.hpOf(player) <= 0;
    const inStalls = stalls.filter(({ result }) => hasFallen(result));
    const hp = prediction.meanAtEnd((end) => Math.max(0, end.hpOf(player)));
    return {
      fallChance: inStalls.reduce(
        (sum, { chance }) => sum + chance,
        prediction.chanceOf(hasFallen),
      ),
      hpLeft: ends.length > 0 ? hp.mean : null,
      hpLeftErrorBound: hp.meanErrorBound,
    };
  };

  // A save may begin in a later round, or partway through one.
  const before = start.round - Number(opensRound(start));
  const { mean, meanErrorBound, distribution } = prediction.spreadOf(ROUNDS);
  return {
    ...accuracy,
    outcomes: { won: chanceOf("won"), lost: chanceOf("lost"), fled: chanceOf("fled"), unfinished },
    rounds: {
      mean: ends.length > 0 ? before + mean : null,
      meanErrorBound,
      distribution: ends.length > 0 ? new Array(before).fill(0).concat(distribution) : [],
    },
    players: Object.fromEntries(start.roster.players.map((player) => [player.id, oddsOf(player)])),
    best: null,
  };
}
