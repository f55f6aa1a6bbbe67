// A redirect in the header is followed when effects make its condition true. One that was true
// already is not, so the page that it leads to may have choices, and needs no flag to stop a loop.
import type { Sheet } from "../book/sheet.js";
import type { Action, Row, Rules, TurnState } from "./rules.js";
import { holds } from "./values.js";

/** The first of the book's redirects that these actions, just applied, have made true. */
export function redirectAfter(
  actions: readonly Action[],
  before: Sheet,
  turn: TurnState,
): Row | undefined {
  if (turn.sheet === before) return undefined;
  return turn.rules.redirects.find(
    (row) =>
      isTouched(row, actions) && holds(row.when, turn) && !holds(row.when, { sheet: before }),
  );
}

/** The book's redirects that these actions may set off, with those that their own effects may. */
export function possibleRedirects(actions: readonly Action[], { redirects }: Rules): Row[] {
  const found = new Set(redirects.filter((row) => isTouched(row, actions)));
  for (const cause of found) {
    for (const row of redirects) if (isTouched(row, cause.actions)) found.add(row);
  }
  return [...found];
}

function isTouched({ when }: Row, actions: readonly Action[]): boolean {
  return actions.some(({ changes }) => changes.some(({ target }) => when?.reads.includes(target)));
}
