import type { SheetValue } from "../engine/engine.js";
import type { Space } from "./model/story-model.js";
import { idOf, type Subject } from "./model/subject.js";

/** Something on the sheet that makes many states of one page. */
export interface Multiplier extends Omit<SheetValue, "value"> {
  /** The most values that it was seen to have on one page. */
  readonly values: number;
}

const STATES_READ = 50_000;
const LISTED = 20;

/** What most multiplies the states that were found, the worst first. */
export function multipliersOf<Event>(space: Space<Event>, subject: Subject): Multiplier[] {
  const names = new Map<string, { named: SheetValue; byPage: Map<string, Set<number>> }>();
  // The states at the edge of the search are the most varied.
  for (let node = space.size - 1; node >= Math.max(space.size - STATES_READ, 1); node--) {
    const state = space.stateAt(node);
    for (const named of state.halt ? [] : subject.values(state)) {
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
