import {
  type Accuracy,
  exactAccuracy,
  type Mean,
  meanOf,
  type Spread,
  sampledAccuracy,
  spreadOf,
} from "../accuracy.js";
import { exactly, type Graph, samplingReasonOf } from "../graph/graph.js";
import { tally } from "../tally.js";
import type { Count, Findings, Question } from "./question.js";
import { sampledFindings } from "./sampled.js";
import { solvedFindings } from "./solved.js";
import type { Wait } from "./waits.js";

/** How play goes. Its parts read the same whether they were solved or sampled. */
export interface Prediction<State, Event>
  extends Pick<Findings<State>, "ends" | "unfinished" | "stalls"> {
  readonly accuracy: Accuracy;
  /** The chance of ending in a state that passes a test. */
  chanceOf(test: (end: State) => boolean): number;
  /** Takes one of the question's `spreads`. */
  spreadOf(count: Count<Event>): Spread;
  /** Takes one of the question's `means`. */
  meanOf(count: Count<Event>): Mean;
  /** Takes one of the question's `waits`. */
  waitOf(count: Count<Event>): Wait;
  /** The odds of a whole number from 0 that is read off the last state. */
  spreadAtEnd(read: (end: State) => number): Spread;
  /** The mean of any number that is read off the last state. */
  meanAtEnd(read: (end: State) => number): Mean;
}

/**
 * Predicts play in which each action is equally likely: exactly if the graph is whole and the work
 * affordable, and otherwise from samples. For another policy, explore `underPolicy(model, policy)`.
 */
export function predict<State, Action, Event>(
  graph: Graph<State, Action, Event>,
  question: Question<Event> = {},
): Prediction<State, Event> {
  const solved = exactly(graph, () => solvedFindings(graph, question));
  const accuracy = solved
    ? exactAccuracy(graph.states)
    : sampledAccuracy(graph.states, graph.settings.samples, samplingReasonOf(graph));
  const { ends, unfinished, stalls, spreads, means, waits } =
    solved ?? sampledFindings(graph, question);

  const finished = solved ? 0 : Math.max(accuracy.samples * (1 - unfinished), 1);
  const weigh = (read: (end: State) => number): Map<number, number> => {
    const weights = new Map<number, number>();
    for (const { result, chance } of ends) tally(weights, read(result), chance);
    return weights;
  };
  return {
    accuracy,
    ends,
    unfinished,
    stalls,
    chanceOf(test) {
      const weights = weigh((end) => Number(test(end)));
      const passing = weights.get(1) ?? 0;
      // Over their sum, so that what is certain comes to exactly 1.
      return passing && passing / (passing + (weights.get(0) ?? 0) + unfinished);
    },
    spreadOf: (count) => spreads[question.spreads?.indexOf(count) ?? -1] as Spread,
    meanOf: (count) => means[question.means?.indexOf(count) ?? -1] as Mean,
    waitOf: (count) => waits[question.waits?.indexOf(count) ?? -1] as Wait,
    spreadAtEnd: (read) => spreadOf(weigh(read), finished),
    meanAtEnd: (read) => meanOf(weigh(read), finished),
  };
}
