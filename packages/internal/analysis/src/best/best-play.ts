import { type Accuracy, exactAccuracy, sampledAccuracy, wilsonInterval } from "../accuracy.js";
import { exactly, type Graph, ifAffordable, ROOT, samplingReasonOf } from "../graph/graph.js";
import type { Plan } from "../markov/decisions.js";
import type { Policy } from "../model.js";
import { Sampler } from "../sampler.js";
import { Learner } from "./learner.js";
import {
  actionChances,
  bestChances,
  bestPlan,
  type Goal,
  plannedChance,
  plannedRank,
} from "./plans.js";

/** The least and the most that a chance can be. They are equal where it is exact. */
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
  /** The index of the action to take, or of the best one known. Null where play is over. */
  readonly best: number | null;
}

/** Bounds claim the truth, so a sampled one allows five standard errors: 3 misses in 10 million. */
const Z_CERTAIN = 5;

function exactWorth(chance: number): Worth {
  return { chance, bounds: { min: chance, max: chance } };
}

/** The best play of a graph for one goal: solved if that can be, and otherwise bounded. */
export class BestPlay<State, Action, Event = never> {
  readonly graph: Graph<State, Action, Event>;
  /** Undefined unless it is exact. */
  readonly plan: Plan | undefined;
  private readonly goal: Goal<State, Action>;
  private readonly learner: () => Learner<State, Action>;
  /** The plans that take everything past the limit as lost, and as won. */
  private extremes: { low: Plan | undefined; high: Plan | undefined } | undefined;

  /** `teacher` lends its trained player, which saves training another for the same game. */
  constructor(
    graph: Graph<State, Action, Event>,
    goal: Goal<State, Action>,
    teacher?: BestPlay<State, Action, Event>,
  ) {
    this.graph = graph;
    this.goal = goal;
    this.plan = exactly(graph, () => bestPlan(graph, goal));
    this.learner = teacher?.learner ?? lazyLearner(graph, goal);
  }

  get accuracy(): Accuracy {
    const { graph } = this;
    if (this.plan) return exactAccuracy(graph.states);
    return sampledAccuracy(graph.states, graph.settings.samples, samplingReasonOf(graph));
  }

  /** The best chance before the game starts. */
  atStart(): Worth {
    if (this.plan) return exactWorth(plannedChance(this.plan));
    const { wins } = this.learner().measure(this.graph.settings.samples);
    const { low, high } = this.bounding();
    return this.bounded(wins, low && plannedChance(low), high && plannedChance(high));
  }

  /** Takes the best action, or past the limit the one that a trained player would. */
  policy(): Policy<State, Action> {
    const { graph, plan } = this;
    if (!plan) return this.learner().bestPolicy();
    return (state, actions) =>
      actions[plannedRank(graph, plan, graph.nodeOf(state) ?? ROOT)] as Action;
  }

  /** Values a state. It gives undefined if the plan is exact, but the state is not in its graph. */
  at(state: State): Valuation | undefined {
    const { graph, plan, accuracy } = this;
    const node = graph.nodeOf(state);
    if (!plan) return { accuracy, ...this.estimate(state, node ?? graph.size) };
    if (node === undefined) return undefined;
    const actions = actionChances(graph, plan, node).map(exactWorth);
    const best = actions.length > 0 ? plannedRank(graph, plan, node) : null;
    return { accuracy, ...exactWorth(plannedChance(plan, node)), actions, best };
  }

  private estimate(state: State, node: number): Omit<Valuation, "accuracy"> {
    const { graph, goal } = this;
    const { model, settings } = graph;
    const choices = model.actions(state);
    if (choices.length === 0) {
      return { ...exactWorth(Number(goal.isMet(state))), actions: [], best: null };
    }
    const { low, high } = node > ROOT && node < graph.explored ? this.bounding() : NO_PLANS;
    const lows = low ? actionChances(graph, low, node) : [];
    const highs = high ? actionChances(graph, high, node) : [];
    const learner = this.learner();
    const trials = choices.map((action) =>
      learner.measure(settings.samples, (chance) => model.step(state, action, chance)),
    );
    const actions = trials.map(({ wins }, rank) => this.bounded(wins, lows[rank], highs[rank]));

    const most = Math.max(...trials.map(({ worth }) => worth));
    // With no win in sight all actions tie, and always taking the first might never finish.
    const tied = trials.flatMap(({ worth }, rank) => (worth === most ? rank : []));
    const sampledChance = Math.max(...trials.map(({ wins }) => wins)) / settings.samples;
    const isProvenBetter = low && plannedChance(low, node) > sampledChance;
    const best = isProvenBetter ? plannedRank(graph, low, node) : learner.sampler.anyOf(tied);
    const min = Math.max(...actions.map(({ bounds }) => bounds.min));
    const max = Math.max(...actions.map(({ bounds }) => bounds.max));
    return { chance: null, bounds: { min, max }, actions, best };
  }

  private bounding(): { low: Plan | undefined; high: Plan | undefined } {
    const { graph, goal } = this;
    this.extremes ??= {
      low: ifAffordable(() => bestChances(graph, goal, 0)),
      high: ifAffordable(() => bestChances(graph, goal, 1)),
    };
    return this.extremes;
  }

  private bounded(wins: number, low = 0, high = 1): Worth {
    const played = wilsonInterval(wins, this.graph.settings.samples, Z_CERTAIN).low;
    return { chance: null, bounds: { min: Math.min(Math.max(low, played), high), max: high } };
  }
}

/** The best chance alone, which is quicker to find than a plan that also ends the game soonest. */
export function bestChance<State, Action, Event>(
  graph: Graph<State, Action, Event>,
  goal: Goal<State, Action>,
): Worth & { readonly accuracy: Accuracy } {
  const plan = exactly(graph, () => bestChances(graph, goal));
  if (plan) return { accuracy: exactAccuracy(graph.states), ...exactWorth(plannedChance(plan)) };
  const best = new BestPlay(graph, goal);
  return { accuracy: best.accuracy, ...best.atStart() };
}

const NO_PLANS = { low: undefined, high: undefined };

function lazyLearner<State, Action, Event>(
  { model, settings }: Graph<State, Action, Event>,
  goal: Goal<State, Action>,
): () => Learner<State, Action> {
  let learner: Learner<State, Action> | undefined;
  return () => {
    learner ??= new Learner(new Sampler(model, settings), goal, settings.samples);
    return learner;
  };
}
