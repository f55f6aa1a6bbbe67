import {
  type Accuracy,
  type Bounds,
  type Interval,
  meanInterval,
  wilsonInterval,
} from "@oddsmith/analysis";
import type { Seed } from "@oddsmith/chance";
import { failWrongType } from "@oddsmith/validation";
import type { Solution } from "../solution.js";
import { checkScores, type DecisionScore, type GameScore, totalLoss } from "./game.js";

/** A player's games beside perfect and random play. */
export interface PlayerScore {
  readonly games: number;
  readonly wins: number;
  /** Null with no games. */
  readonly winRate: number | null;
  /** The 95% Wilson interval of the win rate. */
  readonly interval: Interval;
  /** `sampled` if any figure of the solver's was. */
  readonly method: Accuracy["method"];
  readonly optimal: number | null;
  readonly optimalBounds: Bounds | null;
  readonly random: number | null;
  /** The mean of the games' losses. Null with no games, or unless all are exact. */
  readonly meanLoss: number | null;
  /** What the mean of these games' losses lies between. Null with no games. */
  readonly meanLossBounds: Bounds | null;
  /** The 95% interval of the player's mean loss. It takes two games, and exact losses. */
  readonly meanLossInterval: Interval | null;
  /** The interval of each figure that is not exact, under its name. It is null if there is none. */
  readonly intervals: Readonly<
    Partial<Record<"winRate" | "meanLoss" | "optimal" | "random", Interval | null>>
  >;
  /** The ten mistakes that lost the most, the worst first. */
  readonly worst: readonly Mistake[];
}

/** A choice on a page that threw chance away, as it was made when it cost the most. */
export interface Mistake extends DecisionScore {
  readonly chance: number;
  readonly bestChance: number;
  readonly loss: number;
  /** The seed of that game. */
  readonly seed: Seed;
  /** How often it was made at a loss, in all the games. */
  readonly count: number;
}

const WORST_LISTED = 10;

/** Sums up scored games, beside the solution for the same goal. */
export function scorePlayer(games: readonly GameScore[], solution: Solution): PlayerScore {
  checkScores("games", games);
  if (!solution?.randomPlay) failWrongType(["solution"], "a solution from solveBook", solution);
  const { length } = games;
  const wins = games.filter(({ won }) => won).length;
  const { loss, lossBounds } = totalLoss(games);
  const isExact = length > 0 && loss !== null;
  const interval = isExact ? meanInterval(games.map(({ lossBounds }) => lossBounds.min)) : null;
  const winRateInterval = wilsonInterval(wins, length);
  const meanLossInterval = interval && { low: Math.max(interval.low, 0), high: interval.high };
  const { optimal, randomPlay } = solution.intervals;
  return {
    games: length,
    wins,
    winRate: length > 0 ? wins / length : null,
    interval: winRateInterval,
    method: games.some(({ method }) => method === "sampled") ? "sampled" : solution.method,
    optimal: solution.optimal,
    optimalBounds: solution.optimalBounds,
    random: solution.randomPlay.chance,
    meanLoss: isExact ? loss / length : null,
    meanLossBounds:
      length > 0 ? { min: lossBounds.min / length, max: lossBounds.max / length } : null,
    meanLossInterval,
    intervals: {
      winRate: winRateInterval,
      meanLoss: meanLossInterval,
      ...(optimal && { optimal }),
      ...(randomPlay?.chance && { random: randomPlay.chance }),
    },
    worst: mistakesOf(games).slice(0, WORST_LISTED),
  };
}

function isMistake({ loss, chance, bestChance }: DecisionScore): boolean {
  return Boolean(loss) && chance !== null && bestChance !== null;
}

/** A player tends to repeat a mistake, so each is listed once. */
function mistakesOf(games: readonly GameScore[]): Mistake[] {
  const losses = games.flatMap(({ seed, decisions }) =>
    decisions.filter(isMistake).map((made) => ({ seed, ...made, count: 0 }) as Mistake),
  );
  const mistakes = new Map<string, Mistake>();
  for (const decision of losses.sort((a, b) => b.loss - a.loss)) {
    const key = JSON.stringify([decision.page, decision.label]);
    const worst = mistakes.get(key) ?? decision;
    mistakes.set(key, { ...worst, count: worst.count + 1 });
  }
  return [...mistakes.values()];
}
