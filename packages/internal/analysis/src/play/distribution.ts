import { actionCount } from "../graph/graph.js";
import { addTo, sum, TooMuchWork } from "../markov/chain.js";
import { tally } from "../tally.js";
import { opening } from "./chains.js";
import type { Flow } from "./flow.js";
import { type Count, raised } from "./question.js";
import { type Stage, splitChain } from "./stages.js";

/** Where play can loop, a count has no last value, so its tail is cut at this chance. */
export const NEGLIGIBLE = 1e-20;

/** The chances that may be held at once: 160 MB. */
export const CELL_LIMIT = 20_000_000;

/** By the value of a count, the chance of standing at each node with it. */
class Layers {
  readonly byValue: (Float64Array | undefined)[] = [];
  private readonly nodes: number;
  private held = 0;

  constructor(nodes: number) {
    this.nodes = nodes;
  }

  at(value: number): Float64Array {
    const known = this.byValue[value];
    if (known) return known;
    if (++this.held * this.nodes > CELL_LIMIT) throw new TooMuchWork();
    const layer = new Float64Array(this.nodes);
    this.byValue[value] = layer;
    return layer;
  }

  take(value: number): Float64Array | undefined {
    const layer = this.byValue[value];
    if (!layer) return undefined;
    this.byValue[value] = undefined;
    this.held -= 1;
    return layer;
  }
}

/**
 * The chance that play which can loop finishes with each value of a count. Between two edges that
 * raise it, play is a plain chain, so the graph is solved once for each value.
 */
export function distributionOf<Event>(
  flow: Flow,
  count: Count<Event>,
  effects: readonly number[],
): Map<number, number> {
  const { graph } = flow;
  // A mark is twice the effect, and 1 more at the end of a period.
  const stage = splitChain(flow.chain, (edge, from) => {
    const effect = effects[graph.eventIndexes[edge] ?? 0] ?? 0;
    return 2 * effect + Number(flow.endsPeriod(edge, from));
  });
  const top = flow.trapped.includes(1) ? undefined : count.top;
  const finished = new Map<number, number>();
  let layers = new Layers(graph.size);
  layers.at(0).set(opening(graph));

  for (let period = 1; period <= flow.periods; period++) {
    const next = new Layers(graph.size);
    for (let value = 0; value < layers.byValue.length; value++) {
      // An effect may leave a count as it is, which refills its layer.
      for (let layer = layers.take(value); layer; layer = layers.take(value)) {
        const chance = sum(layer);
        if (chance <= NEGLIGIBLE) continue;
        const push = { flow, stage, count, value, layers, next };
        tally(finished, value, value === top ? chance : pushLayer(push, layer));
      }
    }
    layers = next;
  }
  layers.byValue.forEach((layer, value) => {
    if (layer) tally(finished, value, sum(layer));
  });
  return finished;
}

interface Push {
  readonly flow: Flow;
  readonly stage: Stage;
  readonly count: Count<never>;
  readonly value: number;
  /** Of this period, and of the next. */
  readonly layers: Layers;
  readonly next: Layers;
}

/** Moves a layer on to where its count or its period changes. Returns the chance that ended. */
function pushLayer(push: Push, layer: Float64Array): number {
  const { flow, stage } = push;
  const visits = flow.visits(stage.within, layer);
  let ended = 0;
  for (let node = 0; node < visits.length; node++) {
    const here = visits[node] ?? 0;
    if (here === 0 || flow.trapped[node]) continue;
    if (actionCount(flow.graph, node) === 0) ended += here;
    else cross(push, node, here);
  }
  return ended;
}

function cross({ stage, count, value, layers, next }: Push, node: number, visits: number): void {
  const { first, targets, chances, marks } = stage.crossings;
  for (let edge = first[node] ?? 0; edge < (first[node + 1] ?? 0); edge++) {
    const mark = marks[edge] ?? 0;
    const effect = Math.floor(mark / 2);
    const after = effect === 0 ? value : raised(count, value, effect);
    const destination = (mark > 2 * effect ? next : layers).at(after);
    addTo(destination, targets[edge] ?? 0, visits * (chances[edge] ?? 0));
  }
}
