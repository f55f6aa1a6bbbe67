import type { Branch } from "@oddsmith/chance";
import { spreadOf } from "../accuracy.js";
import type { Graph } from "../graph/graph.js";
import { distributionOf } from "./distribution.js";
import { Flow } from "./flow.js";
import type { Count, Findings, Question } from "./question.js";

/** Answers a question exactly, from a whole graph. It throws `TooMuchWork`. */
export function solvedFindings<State, Action, Event>(
  graph: Graph<State, Action, Event>,
  { spreads = [], means = [] }: Question<Event>,
): Findings<State> {
  const flow = new Flow(graph);
  const { ends, unfinished, events } = flow.follow();
  const effectsOf = (count: Count<Event>): number[] =>
    graph.events.map((event) => (event === undefined ? 0 : count.effectOf(event)));
  const meanOf = (count: Count<Event>): number =>
    effectsOf(count).reduce((sum, effect, index) => sum + effect * (events[index] ?? 0), 0);

  const endings: Branch<State>[] = [];
  ends.forEach((chance, node) => {
    // Rounding can take a sum of chances past 1.
    if (chance > 0) endings.push({ result: graph.stateAt(node), chance: Math.min(chance, 1) });
  });
  return {
    ends: endings,
    unfinished: Math.min(unfinished, 1),
    spreads: spreads.map((count) => spreadOf(distributionOf(flow, count, effectsOf(count)), 0)),
    means: means.map((count) => ({ mean: meanOf(count), meanErrorBound: 0 })),
  };
}
