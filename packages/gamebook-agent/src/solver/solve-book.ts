import type { Accuracy } from "@oddsmith/chance";
import type { Book } from "../book/book.js";
import { assertLoaded } from "../book/loaded.js";
import type { Position } from "../rules/sheet.js";
import { openingsOf } from "../rules/step.js";
import { type ChoiceValue, valueExactly } from "./choice-values.js";
import {
  bestChances,
  bestPlan,
  exactly,
  randomChain,
  startingChance,
  visitsOf,
  visitsOn,
} from "./exact.js";
import { LearnedPlayer } from "./learned-player.js";
import { goalOf, type Settings, SOLVE_OPTIONS, type SolveOptions, settingsOf } from "./options.js";
import { errorBoundOf, Sampler } from "./sampler.js";
import { explore, type Space } from "./space/explore.js";
import { type StrategyPage, strategyOf } from "./strategy.js";

/** How games end when every allowed choice is equally likely. */
export interface RandomPlay {
  /** The chance of each ending that play can reach. */
  readonly endings: Readonly<Record<string, number>>;
  /** The chance of a dead end or an endless loop. */
  readonly unfinished: number;
  /** The chance of ending on the goal. Null with no goal. */
  readonly chance: number | null;
}

/** The odds of a book. */
export interface Solution extends Accuracy {
  /** The endings that were aimed for, if any. */
  readonly goal: readonly string[];
  /** The best chance of ending on the goal, or a lower bound if sampled. Null with no goal. */
  readonly optimal: number | null;
  /** With no goal, the best chance of each ending, if aimed for. Otherwise null. */
  readonly optimalByEnding: Readonly<Record<string, number>> | null;
  /** The value of each first choice. Empty with no goal, or where dice fall before it. */
  readonly choices: readonly ChoiceValue[];
  /** A summary of the best strategy. Empty with no goal, or if sampled. */
  readonly strategy: readonly StrategyPage[];
  readonly randomPlay: RandomPlay;
}

type BestPlay = Pick<Solution, "optimal" | "optimalByEnding" | "choices" | "strategy">;

/** What is left of 1 after an exact sum of chances, below which it is rounding error. */
const ROUNDING_ERROR = 1e-12;

/** Works out the best chance of reaching a goal, how to get it, and the odds of random play. */
export function solveBook(book: Book, options: SolveOptions = {}): Solution {
  assertLoaded(book);
  const settings = settingsOf(options, SOLVE_OPTIONS);
  const goal = goalOf(book, options.goal);
  const space = explore(book, settings);
  const exact = exactly(space, () => solveExactly(space, goal, settings));
  const accuracy: Accuracy = {
    method: exact ? "exact" : "sampled",
    errorBound: exact ? 0 : errorBoundOf(settings.samples),
    states: space.explored,
  };
  return { ...accuracy, goal, ...(exact ?? solveBySampling(book, goal, settings)) };
}

function solveExactly(space: Space, goal: readonly string[], settings: Settings) {
  const visits = visitsOf(space, randomChain(space), settings);
  const reached = space.book.endings.filter((page) => space.states.hasStatesOn(page));
  const endings = new Map(reached.map((page) => [page, visitsOn(space, page, visits)]));
  const randomPlay = randomPlayOf(endings, goal);
  if (goal.length === 0) {
    const chanceOf = (page: string): number =>
      endings.has(page) ? startingChance(space, bestChances(space, [page], settings)) : 0;
    return { ...aimAtEach(space.book, chanceOf), randomPlay };
  }
  const plan = bestPlan(space, goal, settings);
  const opening = onlyOpening(space.book);
  return {
    optimal: startingChance(space, plan),
    optimalByEnding: null,
    choices: (opening && valueExactly(opening, space, plan)?.choices) ?? [],
    strategy: strategyOf(space, plan, settings),
    randomPlay,
  };
}

function solveBySampling(book: Book, goal: readonly string[], settings: Settings) {
  const { samples } = settings;
  const sampler = new Sampler(book, settings);
  const counts = new Map<string, number>();
  sampler.repeat(samples, () => {
    const { page } = sampler.play(sampler.atRandom);
    counts.set(page, (counts.get(page) ?? 0) + 1);
  });
  const seen = book.endings.filter((page) => counts.has(page));
  const endings = new Map(seen.map((page) => [page, (counts.get(page) ?? 0) / samples]));
  const randomPlay = randomPlayOf(endings, goal);
  // Random play is a strategy too, so the best is no worse.
  if (goal.length === 0) {
    const chanceOf = (page: string): number => {
      const { chance } = new LearnedPlayer(sampler, [page], samples).measure(samples);
      return Math.max(chance, endings.get(page) ?? 0);
    };
    return { ...aimAtEach(book, chanceOf), randomPlay };
  }
  const player = new LearnedPlayer(sampler, goal, samples);
  const opening = onlyOpening(book);
  return {
    optimal: Math.max(player.measure(samples).chance, randomPlay.chance ?? 0),
    optimalByEnding: null,
    choices: opening ? player.value(opening, samples).choices : [],
    strategy: [],
    randomPlay,
  };
}

function aimAtEach(book: Book, chanceOf: (ending: string) => number): BestPlay {
  const optimalByEnding = Object.fromEntries(book.endings.map((page) => [page, chanceOf(page)]));
  return { optimal: null, optimalByEnding, choices: [], strategy: [] };
}

function onlyOpening(book: Book): Position | undefined {
  const [first, second] = openingsOf(book);
  return second ? undefined : first?.result;
}

function randomPlayOf(endings: ReadonlyMap<string, number>, goal: readonly string[]): RandomPlay {
  const chanceOf = (pages: Iterable<string>): number => {
    const total = [...pages].reduce((sum, page) => sum + (endings.get(page) ?? 0), 0);
    return Math.min(total, 1);
  };
  const rest = 1 - chanceOf(endings.keys());
  return {
    endings: Object.fromEntries([...endings.keys()].map((page) => [page, chanceOf([page])])),
    unfinished: rest < ROUNDING_ERROR ? 0 : rest,
    chance: goal.length > 0 ? chanceOf(goal) : null,
  };
}
