import type { Action, Rules } from "../../rules/rules.js";
import { holds, type Value, type Variable } from "../../rules/values.js";

/** Whether an action is an `add_counter` that may take something away. */
export function isTaking({ source }: Action): boolean {
  return source?.effect.action === "add_counter" && String(source.effect.amount).includes("-");
}

/**
 * The counters that are meant to run out, as a purse is not: those that a redirect watches, such as
 * stamina, and those that pages run down and a choice waits to see empty, such as time.
 */
export function gaugesOf({ pages, redirects, sheet, symbols }: Rules): Set<Variable> {
  const all = [...pages.values()];
  const gauges = new Set(
    [...redirects, ...all.flatMap((page) => page.redirects)].flatMap(
      ({ when }) => when?.reads ?? [],
    ),
  );
  const takings = all.flatMap(({ actions }) => actions.filter(isTaking));
  const runDown = new Set(takings.flatMap(({ changes }) => changes.map(({ target }) => target)));

  const noteIfWaiting = (when: Value | undefined): void => {
    const [counter, other] = new Set(when?.reads);
    if (!counter || other || when?.mayFail || !runDown.has(counter)) return;
    const least = symbols.counterDefinition(counter.name)?.min ?? 0;
    const holdsAt = (value: number): boolean => holds(when, { sheet: counter.with(sheet, value) });
    if (holdsAt(least) && !holdsAt(least + 1)) gauges.add(counter);
  };
  for (const { shownWhen, moves } of all.flatMap(({ choices }) => choices)) {
    noteIfWaiting(shownWhen);
    for (const { when } of moves.flatMap(({ move }) => move.guards)) noteIfWaiting(when);
  }
  return gauges;
}
