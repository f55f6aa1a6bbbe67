import { type AnyGraph, type Graph, ROOT } from "../explore/graph.js";
import { forEachTransition } from "../explore/stops.js";
import { allowance } from "../settings.js";
import { addTo } from "../tables/column.js";
import { Components, digraphOf } from "../tables/components.js";
import { Numbering } from "../tables/numbering.js";
import { chainVisits } from "./absorption.js";
import { type Chain, ChainBuilder, chanceBy } from "./chain.js";
import { playOf, visitsOf } from "./players.js";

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

/** The exact chance of at least one visit to each place. */
export function firstVisits<State, Action, Event, Place>(
  graph: Graph<State, Action, Event>,
  geography: Geography<State, Event, Place>,
): Map<Place, number> {
  const places = new Numbering<Place | undefined>();
  const atlas = atlasOf(graph, geography, places);
  const { regions } = atlas;
  const looping = nodesOfLoopingRegions(graph, atlas);
  const chain = playOf(graph);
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
    places.add(node === ROOT ? undefined : placeOf(graph.stateAt(node))),
  );
  const numbersOf = (event: Event | undefined): number[] =>
    event === undefined ? [] : [...new Set(passedIn(event))].map((place) => places.add(place));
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
  if (work > limit) graph.settings.meter.giveUp();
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

/** The nodes of one region of a chain. */
class Region {
  private readonly graph: AnyGraph;
  private readonly atlas: Atlas;
  private readonly chain: Chain;
  private readonly nodes: readonly number[];
  private readonly ranks: ReadonlyMap<number, number>;
  private readonly builder = new ChainBuilder();

  constructor(graph: AnyGraph, chain: Chain, atlas: Atlas, nodes: readonly number[]) {
    this.graph = graph;
    this.atlas = atlas;
    this.chain = chain;
    this.nodes = nodes;
    this.ranks = new Map(nodes.map((node, rank) => [node, rank]));
  }

  /** The chance of meeting a place inside the region, having not met it on the way in. */
  firstVisit(place: number, arrivals: readonly Arrival[]): number {
    const { chain, nodes } = this;
    const meets = (edge: number): boolean => this.meets(edge, place);
    // Play is stopped where it meets the place, so that only the first visit counts.
    const rankAfter = (edge: number): number =>
      meets(edge) ? -1 : (this.ranks.get(chain.targets[edge] as number) ?? -1);
    const visits = new Float64Array(nodes.length);
    for (const { edge, chance } of arrivals)
      if (!meets(edge)) addTo(visits, rankAfter(edge), chance);
    chainVisits(this.builder.restrict(chain, nodes, rankAfter), visits, this.graph.settings.meter);
    return nodes.reduce(
      (total, node, rank) => total + (visits[rank] as number) * chanceBy(chain, node, meets),
      0,
    );
  }

  private meets(edge: number, place: number): boolean {
    const { targets, eventIndexes } = this.graph;
    const { placeAt, passed } = this.atlas;
    if (placeAt[targets[edge] ?? 0] === place) return true;
    return passed[eventIndexes[edge] ?? 0]?.includes(place) ?? false;
  }
}
