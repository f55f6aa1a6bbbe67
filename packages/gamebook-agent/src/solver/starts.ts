import { type Plan, plannedChance } from "@oddsmith/analysis";
import { enumerate } from "@oddsmith/chance";
import type { SheetValue } from "../engine/engine.js";
import type { Space } from "./model/story-model.js";
import { idOf, type Subject } from "./model/subject.js";

/** Something that the opening rolls, with what each of its values is worth. */
export interface RolledStart extends Omit<SheetValue, "value"> {
  /** From the lowest up. `optimal` is the best chance with that value, over all the other dice. */
  readonly values: readonly {
    readonly value: number;
    readonly chance: number;
    readonly optimal: number;
  }[];
}

interface StartTotals {
  chance: number;
  won: number;
}

/** For each name that differs between openings, how often each value comes, and how often it wins. */
function tallyStarts<Event>(space: Space<Event>, subject: Subject, plan?: Plan) {
  const names = new Map<string, { named: SheetValue; tallies: Map<number, StartTotals> }>();
  for (const { result, chance } of enumerate((dice) => space.model.start(dice))) {
    if (!result.reached) continue;
    const optimal = plan ? plannedChance(plan, space.nodeOf(result)) : 0;
    for (const named of subject.allValues(result.reached)) {
      const entry = names.get(idOf(named)) ?? { named, tallies: new Map<number, StartTotals>() };
      const tally = entry.tallies.get(named.value) ?? { chance: 0, won: 0 };
      tally.chance += chance;
      tally.won += chance * optimal;
      names.set(idOf(named), entry);
      entry.tallies.set(named.value, tally);
    }
  }
  return [...names.values()].filter(({ tallies }) => tallies.size > 1);
}

export function rolledStarts(space: Space, subject: Subject, plan: Plan): RolledStart[] {
  return tallyStarts(space, subject, plan).map(({ named: { kind, name }, tallies }) => ({
    kind,
    name,
    values: [...tallies]
      .sort(([a], [b]) => a - b)
      .map(([value, { chance, won }]) => ({ value, chance, optimal: Math.min(won / chance, 1) })),
  }));
}

/** Returns a test of whether a value is one that the opening rolls. */
export function rolledNames<Event>(
  space: Space<Event>,
  subject: Subject,
): (value: SheetValue) => boolean {
  const ids = new Set(tallyStarts(space, subject).map(({ named }) => idOf(named)));
  return (value) => ids.has(idOf(value));
}
