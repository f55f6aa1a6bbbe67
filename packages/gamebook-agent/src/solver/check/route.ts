import type { Route } from "@oddsmith/analysis";
import type { Book } from "../../book/book.js";
import type { RollEvent } from "../../engine/events.js";
import type { Level } from "../../rules/dice.js";
import { type AllowedOffer, offersAt } from "../../rules/offers.js";
import { outcomeOfGrade } from "../../rules/roll.js";
import type { Position } from "../../rules/sheet.js";
import { fillIn } from "../../rules/text.js";
import type { Turn } from "../../rules/turn.js";
import type { BookState } from "../space/book-model.js";

/** One turn on the way to a problem, with the dice that it takes. */
export interface RouteStep {
  readonly page: string;
  /** The choice's number. Null for the opening, which is listed only if it rolls Luck. */
  readonly choice: number | null;
  readonly label: string;
  /** What Luck was rolled as, if the turn set an occupation that rolls it. */
  readonly luck: number | null;
  readonly roll: {
    readonly skill: string;
    readonly outcome: RollEvent["outcome"];
    /** Null for an opposed roll, where only the outcome matters. */
    readonly level: Level | null;
  } | null;
  /** The page that it leads to. */
  readonly next: string;
}

/** The choices and dice of a route. */
export function describeRoute(route: Route<BookState, AllowedOffer>, book: Book): RouteStep[] {
  const luck = luckRolled({ page: book.start, sheet: book.rules.sheet }, route.start, book);
  const opening = { page: book.start, choice: null, label: "", luck, roll: null };
  const steps = route.steps.map(({ from, action, to }) => {
    const index = offersAt(from, book).findIndex(({ choice }) => choice === action.choice);
    return describeStep(from, index + 1, action, to as Turn);
  });
  return luck === null ? steps : [{ ...opening, next: route.start.page }, ...steps];
}

function describeStep(from: Position, choice: number, { move }: AllowedOffer, turn: Turn) {
  const { roll } = move;
  const level = roll?.opponent === undefined ? ((turn.grade + 1) as Level) : null;
  return {
    page: from.page,
    choice,
    label: fillIn(move.label, from.sheet, turn.book),
    luck: luckRolled(from, turn, turn.book),
    roll: roll ? { skill: roll.skill, outcome: outcomeOfGrade(roll, turn.grade), level } : null,
    next: turn.page,
  };
}

function luckRolled(before: Position, { sheet }: Position, book: Book): number | null {
  if (before.sheet.occupation !== null || sheet.occupation === null) return null;
  const isRolled = typeof book.rules.occupations.get(sheet.occupation)?.luck === "object";
  return isRolled ? sheet.startingLuck : null;
}
