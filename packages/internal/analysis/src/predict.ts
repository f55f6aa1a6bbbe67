// Answer first, and then prove what can be proved.
import { Census } from "./estimate/census.js";
import { Sample } from "./estimate/sample.js";
import { Explorer } from "./explore/explore.js";
import type { Graph } from "./explore/graph.js";
import type { Model } from "./model.js";
import { accuracyOf, Prediction } from "./prediction.js";
import { type Question, ROUNDING } from "./question.js";
import type { Settings } from "./settings.js";
import { exactly, ifAffordable, solvedFindings } from "./solve/findings.js";
import { bestChances, plannedChance } from "./solve/plans.js";

/** Turns a prediction into the result that users get. */
export type Present<State, Event, Result = unknown> = (
  prediction: Prediction<State, Event>,
) => Result;

/** A small game is solved within this, and needs no samples at all. */
const GLANCE_WORK = 5000;

/** While it explores, a listener gets estimates from one part in this many of the work. */
const WORK_PER_ESTIMATE = 10;

/** The census stops at the usual work, and goes on toward the most only if exploring drags on. */
const LEAST_CENSUS_WORK = 2000;
const USUAL_CENSUS_WORK = 128_000;
const MOST_CENSUS_WORK = 500_000;

/** Where steps are heavy, that much work would see too few states to rule anything out. */
const MOST_HEAVY_CENSUS_WORK = 2_000_000;

/** The census is seldom lower than the truth by more than this many times. */
const CENSUS_ERROR = 10;

/** A census above this means more states than fit in memory, under any limit. */
const HOPELESS = 300_000;

/**
 * Predicts play in which each action is equally likely: exactly where that can be done within the
 * limits, and otherwise from samples. Progress reports carry what `present` makes of those so far.
 */
export function predict<State, Action, Event, Result>(
  model: Model<State, Action, Event>,
  question: Question<State, Event>,
  settings: Settings,
  present: Present<State, Event, Result>,
): Result {
  return present(new Analysis(model, question, settings, present).prediction());
}

/** The exact answer to a question about a graph, if there can be one. */
export function solve<State, Action, Event>(
  graph: Graph<State, Action, Event>,
  question: Question<State, Event>,
): Prediction<State, Event> | undefined {
  const findings = exactly(graph, () => solvedFindings(graph, question));
  return findings && new Prediction(question, findings, accuracyOf(graph));
}

/** `predict` in two steps, for a caller that has other uses for the graph. */
export class Analysis<State, Action, Event = never> {
  /** It is cut short, and may be tiny, if samples have shown that it could not be finished. */
  readonly graph: Graph<State, Action, Event>;
  private readonly question: Question<State, Event>;
  private readonly settings: Settings;
  private readonly present: Present<State, Event> | undefined;
  private readonly sample: Sample<State, Action, Event>;

  constructor(
    model: Model<State, Action, Event>,
    question: Question<State, Event>,
    settings: Settings,
    present?: Present<State, Event>,
  ) {
    this.question = question;
    this.settings = settings;
    this.present = present;
    this.sample = new Sample(model, question, settings);
    this.graph = exploreIfFeasible(model, settings, (work) => {
      this.showEstimate(work / WORK_PER_ESTIMATE);
      return work;
    });
  }

  prediction(): Prediction<State, Event> {
    const { graph, question, sample } = this;
    // A long run can take far longer to solve than its graph took to explore.
    if (!graph.cutShortBy && graph.periods > 1) this.showEstimate(GLANCE_WORK);
    return solve(graph, question) ?? sample.finish(graph, this.present);
  }

  private showEstimate(work: number): void {
    const { sample, settings, present } = this;
    if (present) settings.meter.show(() => present(sample.estimate(work)));
  }
}

/**
 * Explores in stages, each twice the last, for as long as the census says that it can finish.
 * `beforeStage` may do other work. It gets the stage's work, and returns what to allow: 0 stops.
 */
export function exploreIfFeasible<State, Action, Event>(
  model: Model<State, Action, Event>,
  settings: Settings,
  beforeStage = (work: number, _soFar: () => Graph<State, Action, Event>): number => work,
): Graph<State, Action, Event> {
  const explorer = new Explorer(model, settings);
  const census = new Census(model, settings);
  let graph: Graph<State, Action, Event> | undefined;
  let canGoOn = explorer.run(GLANCE_WORK);
  for (let work = GLANCE_WORK; canGoOn && !graph; work *= 2) {
    const states = countStates(census, settings, work);
    if (states > settings.stateLimit) break;
    const allowed = explorer.canAfford(states) ? beforeStage(work, () => explorer.graph()) : 0;
    if (allowed <= 0) explorer.giveUp();
    canGoOn = explorer.run(allowed);
    if (model.isOpenEnded?.()) graph = ifRestIsNegligible(explorer.graph());
  }
  graph ??= explorer.graph();
  // At a limit of 0, the user has asked for samples alone.
  if (!graph.cutShortBy || !graph.higherLimitMayHelp || settings.stateLimit === 0)
    return { ...graph, higherLimitMayHelp: false };
  const states = countStates(census, settings, 0);
  // Far more states than play ever meets are a sign that they have no end. Few games prove nothing.
  const isCredible =
    graph.states <= states * CENSUS_ERROR && (census.isSteady || !census.hasHeavySteps);
  const mayHelp = isCredible && states <= HOPELESS;
  return { ...graph, higherLimitMayHelp: mayHelp };
}

/** Plays until the census rules the game out, or until it plainly will not. */
function countStates<State, Action>(
  census: Census<State, Action>,
  { stateLimit }: Settings,
  exploringWork: number,
): number {
  const budget = census.hasHeavySteps
    ? Math.min(Math.max(USUAL_CENSUS_WORK, exploringWork), MOST_HEAVY_CENSUS_WORK)
    : Math.min(Math.max(USUAL_CENSUS_WORK, exploringWork / 4), MOST_CENSUS_WORK);
  const isSettled = (): boolean => {
    if (census.leastStates > Math.max(stateLimit, HOPELESS)) return true;
    return (
      census.work >= budget || (census.isSteady && census.leastStates * CENSUS_ERROR < stateLimit)
    );
  };
  while (!isSettled()) census.playUntil(Math.max(2 * census.work, LEAST_CENSUS_WORK));
  return census.leastStates;
}

/** A graph that is cut short, as a whole one, if no play gets past its edge but by a rounding error. */
function ifRestIsNegligible<State, Action, Event>(
  graph: Graph<State, Action, Event>,
): Graph<State, Action, Event> | undefined {
  const beyond = ifAffordable(graph, () => bestChances(graph, { isMet: () => false }, 1));
  return beyond && plannedChance(beyond) <= ROUNDING ? { ...graph, cutShortBy: null } : undefined;
}
