import { type AnyGraph, type Graph, pulseOf, ROOT } from "../graph/graph.js";
import { Numbering } from "../graph/numbering.js";
import { forEachTransition } from "../graph/stops.js";
import { chainVisits } from "../markov/absorption.js";
import { addTo, type Chain, ChainBuilder, TooMuchWork } from "../markov/chain.js";
import { Components, digraphOf } from "../markov/components.js";
import { allowance } from "../settings.js";
import { randomChain, visitsOf } from "./chains.js";
import { splitChain } from "./stages.js";

/** Where a game takes place, such as a book's pages. Many states share one place. */
export interface Geography<State, Event, Place> {
  placeOf(state: State): Place;
  /** The places that a step went through without stopping. */
  passedIn(event: Event): readonly Place[];
}

/** A graph's places, by number. The root has one of its own. */
interface Atlas {
  readonly placeAt: Int32Array;
  /** By the index of an event. */
  readonly passed: readonly (readonly number[])[];
  /** Places between which play can go back and forth. */
  readonly regions: Components;
}

// Each place in a region takes a pass over the region's edges. The passes may follow this many
// edges for each state of the limit, and this many for each edge: a few times a solve's work.
const WORK_PER_STATE = 3;
const WORK_PER_EDGE = 10;

/** The exact chance of at least one visit to each place. It throws `TooMuchWork`. */
export function firstVisits<State, Action, Event, Place>(
  graph: Graph<State, Action, Event>,
  geography: Geography<State, Event, Place>,
): Map<Place, number> {
  const places = new Numbering<Place | undefined>();
  const atlas = atlasOf(graph, geography, places);
  const { regions } = atlas;
  const looping = nodesOfLoopingRegions(graph, atlas);
  const chain = randomChain(graph);
  const { chances, inflow } = arrivals(graph, chain, atlas, places.values.length);
  for (const [region, nodes] of looping) {
    const local = new Region(graph, chain, atlas, nodes);
    for (const place of regions.members(region)) {
      addTo(chances, place, local.firstVisit(place, inflow.get(region) ?? []));
    }
  }
  const found = places.values.map((place, at) => [place, Math.min(chances[at] ?? 0, 1)]);
  return new Map(found.slice(1) as [Place, number][]);
}

function atlasOf<State, Action, Event, Place>(
  graph: Graph<State, Action, Event>,
  { placeOf, passedIn }: Geography<State, Event, Place>,
  places: Numbering<Place | undefined>,
): Atlas {
  const placeAt = new Int32Array(graph.size).map((_, node) =>
    places.of(node === ROOT ? undefined : placeOf(graph.stateAt(node))),
  );
  const numbersOf = (event: Event | undefined): number[] =>
    event === undefined ? [] : [...new Set(passedIn(event))].map((place) => places.of(place));
  const passed = new Map(graph.events.map((event) => [event, numbersOf(event)]));
  const links = places.values.map(() => new Set<number>());
  forEachTransition<Event>(graph, (from, to, event) => {
    const source = placeAt[from] ?? 0;
    const target = placeAt[to] ?? 0;
    links[source]?.add(target);
    for (const place of passed.get(event) ?? []) {
      links[source]?.add(place);
      links[place]?.add(target);
    }
  });
  return { placeAt, passed: [...passed.values()], regions: new Components(digraphOf(links)) };
}

function nodesOfLoopingRegions(graph: AnyGraph, { placeAt, regions }: Atlas) {
  const byRegion = new Map<number, number[]>();
  let work = 0;
  placeAt.forEach((place, node) => {
    const region = regions.of[place] ?? 0;
    if (regions.single(region) >= 0) return;
    listIn(byRegion, region).push(node);
    const edges = (graph.first[node + 1] ?? 0) - (graph.first[node] ?? 0);
    work += edges * regions.members(region).length;
  });
  const limit = allowance(graph.settings, WORK_PER_STATE) + WORK_PER_EDGE * graph.targets.length;
  if (work > limit) throw new TooMuchWork();
  return byRegion;
}

function listIn<T>(lists: Map<number, T[]>, key: number): T[] {
  const list = lists.get(key) ?? [];
  lists.set(key, list);
  return list;
}

/** An edge into a region, and the chance that play takes it. */
interface Arrival {
  readonly edge: number;
  readonly chance: number;
}

/** Play enters a region once at most, so what it meets on the way in, it meets for the first time. */
function arrivals(graph: AnyGraph, chain: Chain, atlas: Atlas, places: number) {
  const { placeAt, passed, regions } = atlas;
  const chances = new Float64Array(places);
  const inflow = new Map<number, Arrival[]>();
  const arrive = (edge: number, chance: number, home: number | undefined): void => {
    const target = placeAt[chain.targets[edge] ?? 0] ?? 0;
    const region = regions.of[target] ?? 0;
    if (region === home) return;
    addTo(chances, target, chance);
    for (const place of passed[graph.eventIndexes[edge] ?? 0] ?? []) {
      if (place !== target && regions.of[place] !== home) addTo(chances, place, chance);
    }
    if (regions.single(region) < 0) listIn(inflow, region).push({ edge, chance });
  };
  visitsOf(graph, chain).forEach((visits, node) => {
    for (let edge = chain.first[node] ?? 0; edge < (chain.first[node + 1] ?? 0); edge++) {
      arrive(edge, visits * (chain.chances[edge] ?? 0), regions.of[placeAt[node] ?? 0]);
    }
  });
  return { chances, inflow };
}

/** The chain of one region's nodes alone, with one more node for everything outside. */
class Region {
  private readonly graph: AnyGraph;
  private readonly atlas: Atlas;
  private readonly chain: Chain;
  private readonly ranks: ReadonlyMap<number, number>;
  /** Each of the chain's edges as one of the graph's. */
  private readonly edges: number[] = [];

  constructor(graph: AnyGraph, whole: Chain, atlas: Atlas, nodes: readonly number[]) {
    this.graph = graph;
    this.atlas = atlas;
    this.ranks = new Map(nodes.map((node, rank) => [node, rank]));
    const builder = new ChainBuilder();
    for (const node of nodes) {
      for (let edge = whole.first[node] ?? 0; edge < (whole.first[node + 1] ?? 0); edge++) {
        builder.addEdge(this.rankAfter(edge), whole.chances[edge] ?? 0);
        this.edges.push(edge);
      }
      builder.endNode(whole.exits[node] ?? 0);
    }
    builder.endNode(1);
    this.chain = builder.build();
  }

  /** The chance of meeting a place inside the region, having not met it on the way in. */
  firstVisit(place: number, arrivals: readonly Arrival[]): number {
    const inflow = new Float64Array(this.ranks.size + 1);
    for (const { edge, chance } of arrivals) {
      if (!this.meets(edge, place)) addTo(inflow, this.rankAfter(edge), chance);
    }
    // Play is stopped where it meets the place, so that only the first visit counts.
    const markOf = (edge: number): number => Number(this.meets(this.edges[edge] ?? 0, place));
    const { within, crossings } = splitChain(this.chain, markOf);
    const { first, chances } = crossings;
    let total = 0;
    chainVisits(within, inflow, pulseOf(this.graph)).forEach((visits, rank) => {
      for (let edge = first[rank] ?? 0; edge < (first[rank + 1] ?? 0); edge++) {
        total += visits * (chances[edge] ?? 0);
      }
    });
    return total;
  }

  private rankAfter(edge: number): number {
    return this.ranks.get(this.graph.targets[edge] ?? 0) ?? this.ranks.size;
  }

  private meets(edge: number, place: number): boolean {
    const { targets, eventIndexes } = this.graph;
    const { placeAt, passed } = this.atlas;
    if (placeAt[targets[edge] ?? 0] === place) return true;
    return passed[eventIndexes[edge] ?? 0]?.includes(place) ?? false;
  }
}
