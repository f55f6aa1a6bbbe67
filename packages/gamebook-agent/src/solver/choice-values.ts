import type { Book } from "../book/book.js";
import { isAllowed, labelOf, offersAt } from "../rules/offers.js";
import type { Position } from "../rules/sheet.js";
import { fillIn } from "../rules/text.js";
import { actionValue, type Plan } from "./markov/decisions.js";
import type { Space } from "./space/explore.js";

/** What a choice is worth. */
export interface ChoiceValue {
  /** From 1, as in the cockpit. */
  readonly number: number;
  readonly label: string;
  /** The best chance of reaching the goal after taking it. Null if it would be refused. */
  readonly chance: number | null;
}

/** What the choices of one position are worth. */
export interface Valuation {
  /** The best chance of reaching the goal from here. */
  readonly chance: number;
  /** The number of the choice to take, or null where play is over. */
  readonly best: number | null;
  readonly choices: readonly ChoiceValue[];
}

/** Puts a chance on each allowed choice. `chanceOf` takes its place among the allowed ones. */
export function choiceValues(
  position: Position,
  book: Book,
  chanceOf: (rank: number) => number,
): ChoiceValue[] {
  let rank = 0;
  return offersAt(position, book).map((offer, index) => ({
    number: index + 1,
    label: fillIn(labelOf(offer), position.sheet, book),
    chance: isAllowed(offer) ? Math.min(chanceOf(rank++), 1) : null,
  }));
}

export function nthAllowed(choices: readonly ChoiceValue[], rank: number): number | null {
  return choices.filter(({ chance }) => chance !== null)[rank]?.number ?? null;
}

/** Values a position by a plan, or gives undefined if it is not in the plan's space. */
export function valueExactly(position: Position, space: Space, plan: Plan): Valuation | undefined {
  const state = space.states.find(position);
  if (state === undefined) return undefined;
  const first = space.firstAction[state] ?? 0;
  const chanceOf = (rank: number): number => actionValue(space, first + rank, plan.values);
  const choices = choiceValues(position, space.book, chanceOf);
  const best = nthAllowed(choices, (plan.actions[state] ?? 0) - first);
  return { chance: Math.min(plan.values[state] ?? 0, 1), best, choices };
}
