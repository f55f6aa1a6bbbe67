import type { Branch } from "@oddsmith/chance";
import { spreadOf } from "../accuracy.js";
import type { Graph } from "../graph/graph.js";
import { sum } from "../markov/chain.js";
import { distributionOf } from "./distribution.js";
import { Flow } from "./flow.js";
import type { Count, Findings, Question } from "./question.js";
import { solvedWait } from "./waits.js";

/** Answers a question exactly, from a whole graph. It throws `TooMuchWork`. */
export function solvedFindings<State, Action, Event>(
  graph: Graph<State, Action, Event>,
  { spreads = [], means = [], waits = [] }: Question<Event>,
): Findings<State> {
  const flow = new Flow(graph);
  const { ends, stalls, events } = flow.follow();
  const effectsOf = (count: Count<Event>): number[] =>
    graph.events.map((event) => (event === undefined ? 0 : count.effectOf(event)));
  const meanOf = (count: Count<Event>): number =>
    effectsOf(count).reduce((sum, effect, index) => sum + effect * (events[index] ?? 0), 0);

  const branchesOf = (chances: Float64Array): Branch<State>[] => {
    const branches: Branch<State>[] = [];
    chances.forEach((chance, node) => {
      // Rounding can take a sum of chances past 1.
      if (chance > 0) branches.push({ result: graph.stateAt(node), chance: Math.min(chance, 1) });
    });
    return branches;
  };
  return {
    ends: branchesOf(ends),
    unfinished: Math.min(sum(stalls), 1),
    stalls: branchesOf(stalls),
    spreads: spreads.map((count) => spreadOf(distributionOf(flow, count, effectsOf(count)), 0)),
    means: means.map((count) => ({ mean: meanOf(count), meanErrorBound: 0 })),
    waits: waits.map((count) => solvedWait(flow, effectsOf(count))),
  };
}
