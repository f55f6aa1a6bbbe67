import {
  type Accuracy,
  BestPlay,
  bestChance,
  explore,
  type Prediction,
  predict,
  ROOT,
  targetsOf,
} from "@oddsmith/analysis";
import { enumerate } from "@oddsmith/chance";
import type { Playable } from "../engine/engine.js";
import { type ChoiceValue, valuationOf } from "./choice-values.js";
import { faultsOf } from "./faults.js";
import { type Action, type Space, type State, StoryModel } from "./model/story-model.js";
import { multipliersOf } from "./multipliers.js";
import { pointsOfNoReturn } from "./no-return.js";
import { SOLVE_OPTIONS, type SolveOptions, taskOf } from "./options.js";
import { type RouteStep, routesIn } from "./route.js";
import type { RandomPlay, Solution } from "./solution.js";
import { rolledStarts } from "./starts.js";
import { strategyOf } from "./strategy.js";

const UNAIMED = {
  optimal: null,
  optimalBounds: null,
  optimalByEnding: null,
  optimalBoundsByEnding: null,
  choices: [],
  strategy: [],
  starts: [],
  route: null,
  pointsOfNoReturn: [],
};

type Aimed = Partial<Pick<Solution, keyof typeof UNAIMED>> & { accuracy: Accuracy | undefined };

/** Works out the best chance of reaching a goal, how to get it, and the odds of random play. */
export function solveBook(book: Playable, options: SolveOptions = {}): Solution {
  const { subject, goal, settings } = taskOf(book, options, SOLVE_OPTIONS);
  const model = new StoryModel(subject, goal);
  const space = explore(model, settings);
  const routeTo = routesIn(space, subject);
  const random = predict(space);
  const randomPlay = randomPlayOf(random, model);
  const endings = subject.endings ?? Object.keys(randomPlay.endings);
  const aimed = goal.length > 0 ? aimAt(space, model, routeTo) : aimAtEach(space, model, endings);
  const { accuracy: ofBest, ...best } = aimed;
  const accuracy = ofBest?.method === "sampled" ? ofBest : random.accuracy;
  return {
    ...accuracy,
    goal,
    ...UNAIMED,
    ...best,
    randomPlay,
    stubs: byPage(random, model, (end) => model.outcomeOf(end) === "stub"),
    faults: faultsOf(space, model, routeTo),
    multipliers: accuracy.method === "exact" ? [] : multipliersOf(space, subject),
  };
}

function aimAt(space: Space, model: StoryModel, routeTo: (node: number) => RouteStep[]): Aimed {
  const best = new BestPlay(space, model.aim());
  const { chance, bounds } = best.atStart();
  const wins = [...model.halts.values()].filter(({ fault }) => !fault);
  const nodes = wins.flatMap(
    (halt) => space.nodeOf({ page: halt.page, sheet: undefined, halt }) ?? [],
  );
  const { plan } = best;
  return {
    accuracy: best.accuracy,
    optimal: chance,
    optimalBounds: bounds,
    choices: firstChoices(space, model, best),
    route: nodes.length > 0 ? routeTo(Math.min(...nodes)) : null,
    ...(plan && {
      strategy: strategyOf(space, model.subject, plan),
      starts: rolledStarts(space, model.subject, plan),
      pointsOfNoReturn: pointsOfNoReturn(space, model, routeTo),
    }),
  };
}

function firstChoices(
  space: Space,
  model: StoryModel,
  best: BestPlay<State, Action>,
): readonly ChoiceValue[] {
  if (targetsOf(space, ROOT).length !== 1) return [];
  const [opening, another] = enumerate((chance) => model.start(chance)).map(({ result }) => result);
  if (!opening || another || !model.actions(opening)[0]?.offer) return [];
  const worths = best.at(opening);
  return worths ? valuationOf(model.subject.engine.choices(opening), worths).choices : [];
}

function aimAtEach(space: Space, model: StoryModel, endings: readonly string[]): Aimed {
  const worths = endings.map((page) => ({ page, ...bestChance(space, model.aim([page])) }));
  const inexact = worths.find(({ chance }) => chance === null);
  const chances = Object.fromEntries(worths.map(({ page, bounds }) => [page, bounds.min]));
  return {
    accuracy: inexact?.accuracy,
    optimalByEnding: inexact ? null : chances,
    optimalBoundsByEnding: Object.fromEntries(worths.map(({ page, bounds }) => [page, bounds])),
  };
}

type Played = Prediction<State, never>;

function randomPlayOf(played: Played, model: StoryModel): RandomPlay {
  const { unfinished, chanceOf } = played;
  return {
    endings: byPage(played, model, (end) => model.isEnding(end)),
    unfinished: Math.min(unfinished + chanceOf((end) => !model.isEnding(end)), 1),
    chance: model.goal.length > 0 ? chanceOf(model.aim().isMet) : null,
  };
}

/** The chances of the ends that pass a test, in the order of the pages. */
function byPage({ ends }: Played, { subject }: StoryModel, test: (end: State) => boolean) {
  const chances = new Map<string, number>();
  for (const { result, chance } of ends.filter((end) => test(end.result))) {
    chances.set(result.page, Math.min((chances.get(result.page) ?? 0) + chance, 1));
  }
  const pages = [...subject.engine.pages.keys()].filter((page) => chances.has(page));
  return Object.fromEntries(pages.map((page) => [page, chances.get(page) ?? 0]));
}
