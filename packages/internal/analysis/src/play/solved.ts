import type { Branch } from "@oddsmith/chance";
import { type Spread, spreadOf } from "../accuracy.js";
import type { Graph } from "../graph/graph.js";
import { sum } from "../markov/chain.js";
import { distributionOf } from "./distribution.js";
import { Flow } from "./flow.js";
import type { Count, Findings, Question } from "./question.js";
import { scheduleOf } from "./schedule.js";
import { Sweep } from "./sweep.js";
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
    spreads: spreads.length > 0 ? solvedSpreads(flow, spreads, effectsOf) : [],
    means: means.map((count) => ({ mean: meanOf(count), meanErrorBound: 0 })),
    waits: waits.map((count) => solvedWait(flow, effectsOf(count))),
  };
}

/** Counts that every event moves alike, such as enemies and their cost, are solved once. */
function solvedSpreads<Event>(
  flow: Flow,
  counts: readonly Count<Event>[],
  effectsOf: (count: Count<Event>) => number[],
): Spread[] {
  const schedule = scheduleOf(flow);
  const sweep = schedule && new Sweep(flow, schedule);
  const solved: { count: Count<Event>; effects: number[]; found: Map<number, number> }[] = [];
  return counts.map((count) => {
    const effects = effectsOf(count);
    const twin = solved.find(
      (other) =>
        other.count.apply === count.apply &&
        other.effects.every((effect, index) => effect === effects[index]),
    );
    const found =
      twin?.found ?? sweep?.distributionOf(count, effects) ?? distributionOf(flow, count, effects);
    solved.push({ count, effects, found });
    return spreadOf(found, 0);
  });
}
