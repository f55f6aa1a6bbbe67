import {
  type Accuracy,
  Analysis,
  BestPlay,
  bestChance,
  type Draft,
  draftOf,
  type Prediction,
  publish,
  ROOT,
  targetsOf,
  UNKNOWN_WORTH,
  type Worth,
} from "@oddsmith/analysis";
import { enumerate } from "@oddsmith/chance";
import type { Playable } from "../engine/engine.js";
import { type ChoiceValue, valuationOf } from "./choice-values.js";
import { faultsOf } from "./faults.js";
import { type Action, type Space, type State, StoryModel } from "./model/story-model.js";
import { multipliersOf } from "./multipliers.js";
import { pointsOfNoReturn } from "./no-return.js";
import { SOLVE_OPTIONS, type SolveOptions, taskOf } from "./options.js";
import { randomPlayOf, randomPlayQuestion } from "./random-play.js";
import { type RouteStep, routesIn } from "./route.js";
import type { Solution, SolutionFigures } from "./solution.js";
import { rolledStarts } from "./starts.js";
import { strategyOf } from "./strategy.js";

const NOTHING_FOUND = {
  optimal: null,
  optimalBounds: null,
  optimalByEnding: null,
  optimalBoundsByEnding: null,
  choices: [],
  strategy: [],
  starts: [],
  route: null,
  pointsOfNoReturn: [],
  faults: [],
  multipliers: [],
};

type Found = Partial<Draft<Pick<SolutionFigures, keyof typeof NOTHING_FOUND>>>;

/** What the best play adds to a solution, and how it was found. */
interface Aimed {
  readonly accuracy: Accuracy | undefined;
  readonly found: Found;
}

/** Works out the best chance of reaching a goal, how to get it, and the odds of random play. */
export function solveBook(book: Playable, options: SolveOptions<Solution> = {}): Solution {
  const { subject, goal, settings } = taskOf(book, options, SOLVE_OPTIONS);
  const model = new StoryModel(subject, goal);
  const solutionOf = (random: Prediction<State>, accuracy: Accuracy, found: Found): Solution =>
    publish<SolutionFigures>(accuracy, {
      goal,
      ...NOTHING_FOUND,
      ...found,
      ...randomPlayOf(random, model),
    });
  const estimateOf = (random: Prediction<State>): Solution =>
    solutionOf(random, random.accuracy, goal.length > 0 ? optimalOf(UNKNOWN_WORTH) : {});

  const analysis = new Analysis(model, randomPlayQuestion(model), settings, estimateOf);
  const { graph: space } = analysis;
  const random = analysis.prediction();
  const routeTo = routesIn(space, subject);
  const endings = subject.endings ?? Object.keys(randomPlayOf(random, model).randomPlay.endings);
  const aimed = goal.length > 0 ? aimAt(space, model, routeTo) : aimAtEach(space, model, endings);
  // The error bound is that of random play's figures, if those were sampled.
  const accuracy =
    random.accuracy.method === "exact" ? (aimed.accuracy ?? random.accuracy) : random.accuracy;
  return solutionOf(random, accuracy, {
    ...aimed.found,
    faults: faultsOf(space, model, routeTo),
    multipliers: accuracy.method === "exact" ? [] : multipliersOf(space, subject),
  });
}

function optimalOf(worth: Worth): Found {
  const { chance: optimal, bounds: optimalBounds } = draftOf(worth);
  return { optimal, optimalBounds };
}

function aimAt(space: Space, model: StoryModel, routeTo: (node: number) => RouteStep[]): Aimed {
  const best = new BestPlay(space, model.aim());
  const { accuracy, ...worth } = best.atStart();
  const wins = [...model.halts.values()].filter(({ fault }) => !fault);
  const nodes = wins.flatMap(
    (halt) => space.nodeOf({ page: halt.page, sheet: undefined, halt }) ?? [],
  );
  const { plan } = best;
  const found = {
    ...optimalOf(worth),
    choices: firstChoices(space, model, best).map(draftOfChoice),
    route: nodes.length > 0 ? routeTo(Math.min(...nodes)) : null,
    ...(plan && {
      strategy: strategyOf(space, model.subject, plan),
      starts: rolledStarts(space, model.subject, plan),
      pointsOfNoReturn: pointsOfNoReturn(space, model, routeTo),
    }),
  };
  return { accuracy, found };
}

function draftOfChoice(choice: ChoiceValue): Draft<ChoiceValue> {
  const { chance, bounds } = choice;
  return bounds ? { ...choice, ...draftOf({ chance, bounds }) } : choice;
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
  const worths = endings.map((page) => ({
    page,
    ...bestChance(space, model.aim([page]), 1 / endings.length),
  }));
  const inexact = worths.find(({ chance }) => chance === null);
  const chances = Object.fromEntries(worths.map(({ page, bounds }) => [page, bounds.min]));
  const bounds = Object.fromEntries(worths.map((worth) => [worth.page, draftOf(worth).bounds]));
  return {
    accuracy: inexact?.accuracy,
    found: { optimalByEnding: inexact ? null : chances, optimalBoundsByEnding: bounds },
  };
}
