import type { Branch } from "@oddsmith/chance";
import { Effects } from "../effects.js";
import type { AnyGraph, Graph } from "../explore/graph.js";
import {
  asksOnlyWaits,
  type Chances,
  type Count,
  type Findings,
  type Moments,
  type Question,
} from "../question.js";
import { allowance } from "../settings.js";
import { addTo, tally } from "../tables/column.js";
import { Numbering } from "../tables/numbering.js";
import { chainVisits, trappedNodes } from "./absorption.js";
import type { Plan } from "./decisions.js";
import { ForwardPass } from "./distribution.js";
import { atRoot, type Play, playOf, visitsOf } from "./players.js";
import { waitTermsOf } from "./sets.js";

/** Long runs, wide counts and tangled loops take many passes over even a small graph. */
export const WORK_PER_STATE = 20;

/** Work on a graph, or undefined if it is too much. */
export function ifAffordable<T>({ settings, states }: AnyGraph, work: () => T): T | undefined {
  settings.meter.begin("solving", states);
  settings.meter.done = states;
  return settings.meter.within(allowance(settings, WORK_PER_STATE), work);
}

/** The answer to a question about a graph, or undefined if only sampling can give one. */
export function exactly<T>(graph: AnyGraph, answer: () => T): T | undefined {
  return graph.cutShortBy ? undefined : ifAffordable(graph, answer);
}

/** The states in which random play of a whole graph ends, with their chances. */
export function endsOf<State, Action, Event>(graph: Graph<State, Action, Event>): Branch<State>[] {
  const play = playOf(graph);
  return [...visitsOf(graph, play)].flatMap((chance, node) =>
    chance > 0 && play.exits[node] && node < graph.explored
      ? { result: graph.stateAt(node), chance }
      : [],
  );
}

/** Answers a question from a whole graph, for a player who follows a plan or plays at random. */
export function solvedFindings<State, Action, Event>(
  graph: Graph<State, Action, Event>,
  question: Question<State, Event>,
  plan?: Plan,
): Findings {
  const { spreads = [], means = [], waits = [] } = question;
  const play = playOf(graph, plan);
  const trapped = trappedNodes(play, play.components);
  // A wait is followed on its own, and may have a far horizon.
  const visits = asksOnlyWaits(question) ? atRoot(graph) : visitsInAllPeriods(graph, play);
  const effectsOf = (counts: readonly Count<Event>[]): EventEffects[] =>
    effectsByCount(graph.events, counts, question);
  const events = means.length > 0 ? expectedEvents(graph, play, visits, trapped) : [];
  const meanOf = (effects: EventEffects): Moments => {
    let mean = 0;
    for (const [event, amount] of effects) mean += amount * (events[event] as number);
    return { mean, variance: 0 };
  };
  const members = effectsOf(waits.flat()).map((effects) => new Set(effects.keys()));
  return {
    ...readEnds(graph, question, { play, visits, trapped }),
    spreads: solvedSpreads(graph, { play, trapped }, spreads, effectsOf(spreads)),
    means: effectsOf(means).map(meanOf),
    waits: waits.map(({ length }) => waitTermsOf(graph, play, members.splice(0, length))),
  };
}

/** By the number of each event that moves a count, its effect. */
type EventEffects = ReadonlyMap<number, number>;

function effectsByCount<Event>(
  events: readonly (Event | undefined)[],
  counts: readonly Count<Event>[],
  question: Pick<Question<never, Event>, "subjectsOf">,
): EventEffects[] {
  const effects = new Effects(counts, question);
  const byCount = counts.map(() => new Map<number, number>());
  events.forEach((event, number) => {
    for (const { index, amount } of effects.of(event)) byCount[index]?.set(number, amount);
  });
  return byCount;
}

/** The visits that each node can expect. The end of a period counts only in the last one. */
function visitsInAllPeriods(graph: AnyGraph, play: Play): Float64Array {
  const total = new Float64Array(graph.size);
  let visits = atRoot(graph);
  for (let period = 1; period <= graph.periods; period++) {
    chainVisits(play, visits, graph.settings.meter);
    const next = new Float64Array(period < graph.periods ? graph.size : 0);
    for (const { node, resumesAt } of period < graph.periods ? graph.periodEnds : []) {
      if (resumesAt !== undefined) next[resumesAt] = visits[node] as number;
      visits[node] = 0;
    }
    for (let node = 0; node < graph.size; node++) addTo(total, node, visits[node] as number);
    visits = next;
  }
  return total;
}

/** How often each event can be expected, up to where a game ends or is trapped. */
function expectedEvents(graph: AnyGraph, play: Play, visits: Float64Array, trapped: Uint8Array) {
  const { first, chances, events } = play;
  const expected = new Float64Array(graph.events.length);
  for (let node = 0; node < graph.size; node++) {
    const count = trapped[node] ? 0 : (visits[node] as number);
    for (let edge = first[node] as number; edge < (first[node + 1] as number); edge++) {
      addTo(expected, events[edge] as number, count * (chances[edge] as number));
    }
  }
  return expected;
}

/** It adds to `trapped` the ends that count as unfinished, so that distributions leave them out. */
function readEnds<State, Action, Event>(
  graph: Graph<State, Action, Event>,
  { outcomeOf = () => "", tests = [], readings = [] }: Question<State, Event>,
  { play, visits, trapped }: { play: Play; visits: Float64Array; trapped: Uint8Array },
): Omit<Findings, "spreads" | "means" | "waits"> {
  const outcomes = new Map<string | null, number>();
  const passed = new Float64Array(tests.length);
  const totals = new Float64Array(readings.length);
  let ended = 0;
  let stopped = 0;
  // Past `explored` lies only what has a negligible chance.
  for (let node = 0; node < graph.explored; node++) {
    const chance = visits[node] as number;
    if (chance === 0 || !(trapped[node] || play.exits[node])) continue;
    const state = graph.stateAt(node);
    stopped += chance;
    tests.forEach((test, index) => {
      if (test(state)) addTo(passed, index, chance);
    });
    const outcome = trapped[node] ? null : outcomeOf(state);
    tally(outcomes, outcome, chance);
    trapped[node] = Number(outcome === null);
    if (outcome === null) continue;
    ended += chance;
    readings.forEach((reading, index) => {
      addTo(totals, index, chance * reading.of(state));
    });
  }
  // Each chance is taken over the sum of all, so that what is certain comes to exactly 1.
  for (const [outcome, chance] of outcomes) outcomes.set(outcome, chance / stopped);
  return {
    outcomes,
    cutOff: 0,
    ended: ended / stopped,
    tests: Array.from(passed, (chance) => ({ known: chance / stopped, cutOff: 0 })),
    readings: Array.from(totals, (total) => ({ mean: total / (ended || 1), variance: 0 })),
  };
}

/** Counts that every event moves alike, such as enemies and their cost, are solved once. */
function solvedSpreads<Event>(
  graph: AnyGraph,
  { play, trapped }: { play: Play; trapped: Uint8Array },
  counts: readonly Count<Event>[],
  effects: readonly EventEffects[],
): Chances[] {
  if (counts.length === 0) return [];
  const pass = new ForwardPass(graph, play, trapped);
  const solved = new Map<string, Chances>();
  const applies = new Numbering<Count<Event>["apply"]>();
  return counts.map((count, index) => {
    const own = effects[index] as EventEffects;
    const key = own.size > 0 ? `${applies.add(count.apply)} ${[...own]}` : "";
    const byEvent = (): number[] => graph.events.map((_, event) => own.get(event) ?? 0);
    const chances = solved.get(key) ?? pass.distributionOf(count, byEvent()).chancesByValue();
    solved.set(key, chances);
    return chances;
  });
}
