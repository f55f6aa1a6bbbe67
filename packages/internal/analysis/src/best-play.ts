import { type Chance, createRng, sampling } from "@oddsmith/chance";
import type { Accuracy } from "./accuracy.js";
import { Bounded, type Draft, Figure } from "./estimate/figure.js";
import { wilsonInterval } from "./estimate/intervals.js";
import { Sample } from "./estimate/sample.js";
import { anyOf } from "./estimate/sampler.js";
import { type Graph, ROOT } from "./explore/graph.js";
import { strongestPolicy } from "./learn/strongest.js";
import type { Goal, Policy } from "./model.js";
import { accuracyOf, Prediction } from "./prediction.js";
import type { Question } from "./question.js";
import { type Settings, shareOf } from "./settings.js";
import type { Plan } from "./solve/decisions.js";
import { exactly, ifAffordable, solvedFindings } from "./solve/findings.js";
import { actionChances, bestChances, bestPlan, plannedChance, plannedRank } from "./solve/plans.js";

/** The least and the most that a best chance can be. They are equal where it is exact. */
export interface Bounds {
  readonly min: number;
  readonly max: number;
}

/** A best chance. Where it is not exact, only its bounds are given. */
export interface Worth {
  readonly chance: number | null;
  readonly bounds: Bounds;
}

/** What a state and each of its actions are worth. */
export interface Valuation extends Worth {
  readonly accuracy: Accuracy;
  /** In the order of the model's actions. */
  readonly actions: readonly Worth[];
  /** The index of the action to take, or of the strongest one found. Null where play is over. */
  readonly best: number | null;
}

/** How games go under the best play, or else under the strongest that was found. */
export interface Played<State, Event> {
  readonly prediction: Prediction<State, Event>;
  /** The best chance, which the strongest play found may fall short of. */
  readonly worth: Worth;
}

/** Bounds claim the truth, so a sampled one allows five standard errors: 3 misses in 10 million. */
const Z_CERTAIN = 5;

/** The share of the sampling that valuing one state's actions may take. */
const VALUATION_SHARE = 0.25;

/** A best chance and its bounds, for a result's draft. The bounds are certain. */
export function draftOf({ chance, bounds }: Worth): Draft<Worth> {
  const { min, max } = bounds;
  return {
    chance: chance === null ? new Bounded(min, max) : new Figure(chance),
    bounds: { min: new Figure(min), max: new Figure(max) },
  };
}

/** What is known of a best chance before any work. */
export const UNKNOWN_WORTH: Worth = { chance: null, bounds: { min: 0, max: 1 } };

function exactWorth(chance: number): Worth {
  return { chance, bounds: { min: chance, max: chance } };
}

/** The best play of a graph for one goal: solved if that can be, and otherwise bounded. */
export class BestPlay<State, Action, Event = never> {
  readonly graph: Graph<State, Action, Event>;
  /** Undefined unless it is exact. */
  readonly plan: Plan | undefined;
  private readonly goal: Goal<State, Action>;
  private readonly teacher: BestPlay<State, Action, Event> | undefined;
  private strongest: Policy<State, Action> | undefined;
  /** The plans that take everything past the limit as lost, and as won. */
  private extremes: { low: Plan | undefined; high: Plan | undefined } | undefined;
  private readonly tieBreaks = sampling(createRng("ties"));

  /** `teacher` lends its trained player, which saves training another for the same game. */
  constructor(
    graph: Graph<State, Action, Event>,
    goal: Goal<State, Action>,
    teacher?: BestPlay<State, Action, Event>,
  ) {
    this.graph = graph;
    this.goal = goal;
    this.teacher = teacher;
    this.plan = exactly(graph, () => bestPlan(graph, goal));
  }

  /** The best chance before the game starts, and how it was found. */
  atStart(): Worth & { readonly accuracy: Accuracy } {
    const { graph, plan } = this;
    if (plan) return { ...exactWorth(plannedChance(plan)), accuracy: accuracyOf(graph) };
    const { worth, prediction } = this.play({});
    return { ...worth, accuracy: prediction.accuracy };
  }

  /** Answers a question about the games of this player. Progress carries what `present` gives. */
  play(
    question: Question<State, Event>,
    present?: (played: Played<State, Event>) => unknown,
  ): Played<State, Event> {
    const { graph, plan } = this;
    const findings = plan && ifAffordable(graph, () => solvedFindings(graph, question, plan));
    if (findings) {
      return {
        prediction: new Prediction(question, findings, accuracyOf(graph)),
        worth: exactWorth(plannedChance(plan)),
      };
    }
    const isWon = (last: State): boolean => this.isWon(last);
    const asked = { ...question, tests: [...(question.tests ?? []), isWon] };
    const playedOf = (prediction: Prediction<State, Event>): Played<State, Event> => ({
      prediction,
      worth: this.worthAtStart(prediction.chanceThat(isWon).value, prediction.accuracy.samples),
    });
    const sample = new Sample(graph.model, asked, graph.settings, { policy: this.policy() });
    return playedOf(sample.finish(graph, present && ((estimate) => present(playedOf(estimate)))));
  }

  /** Takes the best action, or past the limit the one that the strongest play found would. */
  policy(): Policy<State, Action> {
    const { graph, goal, plan, teacher } = this;
    if (plan) {
      return (state, actions) =>
        actions[plannedRank(graph, plan, graph.nodeOf(state) ?? ROOT)] as Action;
    }
    this.strongest ??=
      teacher && !teacher.plan
        ? teacher.policy()
        : strongestPolicy(graph.model, goal, graph.settings);
    return this.strongest;
  }

  /** Values a state. It gives undefined if the plan is exact, but the state is not in its graph. */
  at(state: State): Valuation | undefined {
    const { graph, plan } = this;
    const node = graph.nodeOf(state);
    if (!plan) return this.estimate(state, node ?? graph.size);
    if (node === undefined) return undefined;
    const actions = actionChances(graph, plan, node).map(exactWorth);
    const best = actions.length > 0 ? plannedRank(graph, plan, node) : null;
    return { accuracy: accuracyOf(graph), ...exactWorth(plannedChance(plan, node)), actions, best };
  }

  /** Plays games that begin with each action, all on the same dice. */
  private estimate(state: State, node: number): Valuation {
    const { graph } = this;
    const { model } = graph;
    const choices = model.actions(state);
    if (choices.length === 0) {
      return {
        accuracy: accuracyOf(graph),
        ...exactWorth(Number(this.isWon(state))),
        actions: [],
        best: null,
      };
    }
    const settings = {
      ...graph.settings,
      samplingWork: graph.settings.samplingWork * (VALUATION_SHARE / choices.length),
    };
    const trials = choices.map((action) =>
      this.tryOut((chance) => model.step(state, action, chance), settings),
    );
    const { low, high } = node < graph.explored ? this.bounding() : NO_PLANS;
    const lows = low ? actionChances(graph, low, node) : [];
    const highs = high ? actionChances(graph, high, node) : [];
    const actions = trials.map(({ winRate, games }, rank) =>
      bounded(winRate, games, lows[rank], highs[rank]),
    );

    const isProvenBetter = low && trials.every(({ winRate }) => plannedChance(low, node) > winRate);
    const best = isProvenBetter ? plannedRank(graph, low, node) : this.strongestOf(trials);
    const min = Math.max(...actions.map(({ bounds }) => bounds.min));
    const max = Math.max(...actions.map(({ bounds }) => bounds.max));
    const games = Math.min(...trials.map(({ games }) => games));
    const cutOff = Math.max(...trials.map(({ cutOff }) => cutOff));
    return {
      accuracy: accuracyOf(graph, games, cutOff),
      chance: null,
      bounds: { min, max },
      actions,
      best,
    };
  }

  private tryOut(start: (chance: Chance) => State, settings: Settings): Trial {
    const isWon = (last: State): boolean => this.isWon(last);
    const sample = new Sample(this.graph.model, { tests: [isWon] }, settings, {
      policy: this.policy(),
      start,
    });
    const prediction = sample.finish(this.graph);
    const { samples: games, cutOff } = prediction.accuracy;
    return {
      winRate: prediction.chanceThat(isWon).value,
      games,
      cutOff,
      length: sample.steps / games,
    };
  }

  /** With no win in sight all actions tie, and always taking the first might never finish. */
  private strongestOf(trials: readonly Trial[]): number {
    const scores = trials.map(({ winRate, length }) => winRate * (1 - IMPATIENCE) ** length);
    const most = Math.max(...scores);
    return anyOf(
      scores.flatMap((score, rank) => (score === most ? rank : [])),
      this.tieBreaks,
    );
  }

  private isWon(last: State): boolean {
    return this.graph.model.actions(last).length === 0 && this.goal.isMet(last);
  }

  private worthAtStart(winRate: number, games: number): Worth {
    if (this.plan) return exactWorth(plannedChance(this.plan));
    const { low, high } = this.graph.explored > ROOT ? this.bounding() : NO_PLANS;
    return bounded(winRate, games, low && plannedChance(low), high && plannedChance(high));
  }

  private bounding(): { low: Plan | undefined; high: Plan | undefined } {
    const { graph, goal } = this;
    this.extremes ??= {
      low: ifAffordable(graph, () => bestChances(graph, goal, 0)),
      high: ifAffordable(graph, () => bestChances(graph, goal, 1)),
    };
    return this.extremes;
  }
}

/** How the games went that began with one action. `length` is their mean number of steps. */
interface Trial {
  readonly winRate: number;
  readonly games: number;
  readonly cutOff: number;
  readonly length: number;
}

/** Of two actions that win alike, the one that wins sooner is taken, so that waiting never pays. */
const IMPATIENCE = 0.001;

const NO_PLANS = { low: undefined, high: undefined };

/** What was explored proves `low` and `high`, and what a player won can raise the first. */
function bounded(winRate: number, games: number, low = 0, high = 1): Worth {
  const played = wilsonInterval(Math.round(winRate * games), games, Z_CERTAIN).low;
  return { chance: null, bounds: { min: Math.min(Math.max(low, played), high), max: high } };
}

/**
 * The best chance alone, which is quicker to find than a plan that also ends the game soonest.
 * `share` is the part of the sampling that it may take, where it is one of several.
 */
export function bestChance<State, Action, Event>(
  graph: Graph<State, Action, Event>,
  goal: Goal<State, Action>,
  share: number,
): Worth & { readonly accuracy: Accuracy } {
  const plan = exactly(graph, () => bestChances(graph, goal));
  if (plan) return { accuracy: accuracyOf(graph), ...exactWorth(plannedChance(plan)) };
  const { samplingWork, learningWork } = shareOf(graph.settings, share);
  return new BestPlay(
    { ...graph, settings: { ...graph.settings, samplingWork, learningWork } },
    goal,
  ).atStart();
}
