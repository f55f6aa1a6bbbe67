import { ROOT } from "@oddsmith/analysis";
import type { Engine, SheetValue } from "../engine/engine.js";
import { idOf } from "../engine/insight.js";
import type { StoryGraph } from "./story-model.js";

/** Something on the sheet that makes many states of one page. */
export interface Multiplier extends Omit<SheetValue, "value"> {
  /** The most values that it was seen to have on one page. */
  readonly values: number;
}

/** It reads states until it has seen this many values, counting each state as ten more. */
const VALUES_READ = 300_000;
const STATE_COST = 10;
const LISTED = 20;

/** What most multiplies the states that were found, the worst first. */
export function multipliersOf<Event>(graph: StoryGraph<Event>, engine: Engine): Multiplier[] {
  const names = new Map<string, { named: SheetValue; byPage: Map<string, Set<number>> }>();
  let read = 0;
  // The states at the edge of the search are the most varied.
  for (let node = graph.size - 1; node > ROOT && read < VALUES_READ; node--) {
    const state = graph.stateAt(node);
    const values = (!state.halt && engine.values?.(state)) || [];
    read += values.length + STATE_COST;
    for (const named of values) {
      const entry = names.get(idOf(named)) ?? { named, byPage: new Map<string, Set<number>>() };
      entry.byPage.set(
        state.page,
        (entry.byPage.get(state.page) ?? new Set<number>()).add(named.value),
      );
      names.set(idOf(named), entry);
    }
  }
  const found = [...names.values()].map(({ named: { kind, name }, byPage }) => {
    const values = [...byPage.values()].reduce((most, { size }) => Math.max(most, size), 0);
    return { kind, name, values };
  });
  const varied = found.filter(({ values }) => values > 1);
  return varied.sort((a, b) => b.values - a.values).slice(0, LISTED);
}
