import {
  type Accuracy,
  type Bounds,
  type Interval,
  ties,
  wilsonInterval,
} from "@oddsmith/analysis";
import type { Seed } from "@oddsmith/chance";
import { failWrongType } from "@oddsmith/validation";
import { outcomeOf } from "../game/game.js";
import { hasReached } from "../game/goal.js";
import { pagesIn } from "../game/history.js";
import { replayGame } from "../game/replay.js";
import type { GameSave } from "../game/save.js";
import { type Advice, type Advisor, checkAdvisor } from "./advisor.js";
import type { Solution } from "./solution.js";

/** A choice that was made, beside the best one. */
export interface DecisionScore {
  /** From 1, counting refused choices. */
  readonly turn: number;
  readonly page: string;
  readonly choice: number;
  readonly label: string;
  /** The player's own reason, if it gave one. */
  readonly reason: string | null;
  /** The best chance of reaching the goal after this choice. Null where it is not exact. */
  readonly chance: number | null;
  readonly bestChoice: number;
  readonly bestLabel: string;
  readonly bestChance: number | null;
  /** The chance that was thrown away: `bestChance` less `chance`. Luck plays no part in it. */
  readonly loss: number | null;
}

/** One game beside perfect play. */
export interface GameScore {
  readonly seed: Seed;
  /** Whether it reached the goal. */
  readonly won: boolean;
  /** `sampled` if any decision's values were. */
  readonly method: Accuracy["method"];
  /** The sum of its decisions' losses. Null unless all are exact. */
  readonly loss: number | null;
  /** The choices that were made. A refused one changes nothing, so it is left out. */
  readonly decisions: readonly DecisionScore[];
}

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

/** Replays a save, and weighs each of its decisions against the best. */
export function scoreGame(save: GameSave<unknown>, advisor: Advisor): GameScore {
  checkAdvisor(advisor);
  const { book, goal } = advisor;
  const played = replayGame(save, book);
  const winning = played.findIndex(({ game, events }) =>
    hasReached(goal, game.page, pagesIn(events), outcomeOf(game, book)),
  );
  // What a player does after reaching the goal can lose nothing.
  const steps = winning < 0 ? played : played.slice(0, winning + 1);
  const decisions: DecisionScore[] = [];
  let method: Accuracy["method"] = "exact";
  steps.forEach(({ events: [event] }, turn) => {
    const before = steps[turn - 1]?.game;
    if (!before || event?.kind !== "choice_made") return;
    const advice = advisor.advise(before);
    if (advice.method === "sampled") method = "sampled";
    const { page, choice, label, reason = null } = event;
    decisions.push({ turn, page, choice, label, reason, ...weigh(choice, advice) });
  });
  const loss = totalLoss(decisions);
  return { seed: save.seed, won: winning >= 0, method, loss, decisions };
}

function totalLoss(parts: readonly { readonly loss: number | null }[]): number | null {
  if (parts.some(({ loss }) => loss === null)) return null;
  return parts.reduce((sum, { loss }) => sum + (loss ?? 0), 0);
}

function weigh(choice: number, { choices, best, chance: bestChance }: Advice) {
  const chance = choices[choice - 1]?.chance ?? null;
  const bestChoice = best ?? choice;
  const bestLabel = choices[bestChoice - 1]?.label ?? "";
  if (chance === null || bestChance === null) {
    return { chance, bestChoice, bestLabel, bestChance, loss: null };
  }
  const loss = choice === bestChoice || ties(chance, bestChance) ? 0 : bestChance - chance;
  return { chance, bestChoice, bestLabel, bestChance, loss };
}

/** Sums up scored games, beside the solution for the same goal. */
export function scorePlayer(games: readonly GameScore[], solution: Solution): PlayerScore {
  if (!Array.isArray(games) || !games.every((game) => Array.isArray(game?.decisions))) {
    failWrongType(["games"], "a list of scores from scoreGame", games);
  }
  if (!solution?.randomPlay) failWrongType(["solution"], "a solution from solveBook", solution);
  const wins = games.filter(({ won }) => won).length;
  const mean = (total: number | null): number | null =>
    total !== null && games.length > 0 ? total / games.length : null;
  return {
    games: games.length,
    wins,
    winRate: mean(wins),
    interval: wilsonInterval(wins, games.length),
    method: games.some(({ method }) => method === "sampled") ? "sampled" : solution.method,
    optimal: solution.optimal,
    optimalBounds: solution.optimalBounds,
    random: solution.randomPlay.chance,
    meanLoss: mean(totalLoss(games)),
    worst: mistakesOf(games).slice(0, WORST_LISTED),
  };
}

/** A player tends to repeat a mistake, so each is listed once. */
function mistakesOf(games: readonly GameScore[]): Mistake[] {
  const losses = games.flatMap(({ seed, decisions }) =>
    decisions.filter(({ loss }) => loss).map((made) => ({ seed, ...made, count: 0 }) as Mistake),
  );
  const mistakes = new Map<string, Mistake>();
  for (const decision of losses.sort((a, b) => b.loss - a.loss)) {
    const key = JSON.stringify([decision.page, decision.label]);
    const worst = mistakes.get(key) ?? decision;
    mistakes.set(key, { ...worst, count: worst.count + 1 });
  }
  return [...mistakes.values()];
}
