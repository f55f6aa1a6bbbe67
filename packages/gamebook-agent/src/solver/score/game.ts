import { type Accuracy, type Bounds, ties } from "@oddsmith/analysis";
import type { Seed } from "@oddsmith/chance";
import { failWrongType } from "@oddsmith/validation";
import { outcomeOf } from "../../game/game.js";
import { goalReached } from "../../game/goal.js";
import { pagesIn } from "../../game/history.js";
import { replayGame } from "../../game/replay.js";
import type { GameSave } from "../../game/save.js";
import { engineOf } from "../../loading/engine-of.js";
import { type Advice, type Advisor, checkAdvisor } from "../advisor.js";

/** The chance of reaching the goal that was thrown away. Luck plays no part in it. */
export interface Loss {
  /** Null where it is not exact. */
  readonly loss: number | null;
  readonly lossBounds: Bounds;
}

/** A choice that was made, beside the best one. Its loss is `bestChance` less `chance`. */
export interface DecisionScore extends Loss {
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
}

/** One game beside perfect play. Its loss is that of its decisions, and its forfeit. */
export interface GameScore extends Loss {
  readonly seed: Seed;
  /** Whether it reached the goal. */
  readonly won: boolean;
  /** `sampled` if any of its values were. */
  readonly method: Accuracy["method"];
  /** If it stopped while play could go on: where, and the best chance that it still had. */
  readonly forfeit: (Loss & { readonly page: string }) | null;
  /** The choices that were made. A refused one changes nothing, so it is left out. */
  readonly decisions: readonly DecisionScore[];
}

/** Replays a save, and weighs each of its decisions against the best. */
export function scoreGame(save: GameSave<unknown>, advisor: Advisor): GameScore {
  checkAdvisor(advisor);
  const { goal, engine: book = engineOf(advisor.book) } = advisor;
  const played = replayGame(save, book);
  const winning = played.findIndex(
    ({ game, events }) => goalReached(book, goal, game, pagesIn(events)) !== undefined,
  );
  const won = winning >= 0;
  // What a player does after reaching the goal can lose nothing.
  const steps = won ? played.slice(0, winning + 1) : played;
  const decisions: DecisionScore[] = [];
  let forfeit: GameScore["forfeit"] = null;
  let method: Accuracy["method"] = "exact";
  for (const [turns, { game }] of steps.entries()) {
    const next = steps[turns + 1]?.events[0];
    const isGivenUp = !next && !won && outcomeOf(game, book) === null;
    if (next?.kind !== "choice_made" && !isGivenUp) continue;
    const advice = advisor.advise(game);
    if (advice.method === "sampled") method = "sampled";
    if (next?.kind === "choice_made") {
      const { page, choice, label, reason = null } = next;
      decisions.push({ turn: turns + 1, page, choice, label, reason, ...weigh(choice, advice) });
    } else {
      forfeit = { page: game.page, ...lossWithin(advice.bounds) };
    }
  }
  const loss = totalLoss(forfeit ? [...decisions, forfeit] : decisions);
  return { seed: save.seed, won, method, ...loss, forfeit, decisions };
}

export function checkScores(name: string, games: readonly GameScore[]): void {
  if (Array.isArray(games) && games.every((game) => Array.isArray(game?.decisions))) return;
  failWrongType([name], "a list of scores from scoreGame", games);
}

export function totalLoss(parts: readonly Loss[]): Loss {
  const total = (end: keyof Bounds): number =>
    parts.reduce((sum, { lossBounds }) => sum + lossBounds[end], 0);
  return lossWithin({ min: total("min"), max: total("max") });
}

function lossWithin(lossBounds: Bounds): Loss {
  return { loss: lossBounds.min === lossBounds.max ? lossBounds.min : null, lossBounds };
}

const UNKNOWN: Bounds = { min: 0, max: 1 };

function weigh(choice: number, { choices, best, chance: bestChance }: Advice) {
  const { chance = null, bounds } = choices[choice - 1] ?? {};
  const taken = bounds ?? UNKNOWN;
  const others = choices.flatMap((other) => (other.number !== choice && other.bounds) || []);
  const excess = (other: number, own: number): number => (ties(own, other) ? 0 : other - own);
  const loss = lossWithin({
    min: others.reduce((most, { min }) => Math.max(most, excess(min, taken.max)), 0),
    max: others.reduce((most, { max }) => Math.max(most, excess(max, taken.min)), 0),
  });
  const bestChoice = best ?? choice;
  const bestLabel = choices[bestChoice - 1]?.label ?? "";
  return { chance, bestChoice, bestLabel, bestChance, ...loss };
}
