import { END, type Graph } from "./graph.js";
import type { Measure } from "./measure.js";

/** About how many steps `exactDistribution` takes for all these measures. */
export function exactWork({ states }: Graph, measures: readonly Measure[]): number {
  const links = states.flatMap((state) => state.links);
  const turns = links.reduce((sum, { outcomes }) => sum + outcomes.length, 0);
  return measures.reduce((sum, { size }) => sum + size * links.length + turns, 0);
}

/** Pushes one measure through the graph, and returns the chance of each final value. */
export function exactDistribution(graph: Graph, measure: Measure): number[] {
  const { size, apply } = measure;
  const effects = graph.outcomes.map(measure.effectOf);
  // The chance of being in a state with a value, at `state * size + value`.
  const reach = new Float64Array((graph.states.length + 1) * size);
  const add = (cell: number, chance: number): void => {
    reach[cell] = (reach[cell] ?? 0) + chance;
  };
  const push = (from: number, to: number, effect: number, chance: number): void => {
    for (let value = 0; value < size; value++) {
      const held = reach[from * size + value] ?? 0;
      if (held > 0) add(to * size + (effect === 0 ? value : apply(value, effect)), held * chance);
    }
  };

  for (const { result: id, chance } of graph.starts) add(id * size, chance);
  for (const { id, links } of graph.states) {
    for (const { to, outcomes, chances } of links) {
      // Most turns mean nothing to a measure, and go through together.
      let idle = 0;
      for (let turn = 0; turn < outcomes.length; turn++) {
        const effect = effects[outcomes[turn] ?? 0] ?? 0;
        const chance = chances[turn] ?? 0;
        if (effect === 0) idle += chance;
        else push(id, to, effect, chance);
      }
      if (idle > 0) push(id, to, 0, idle);
    }
  }
  return Array.from(reach.subarray(END * size, (END + 1) * size));
}
