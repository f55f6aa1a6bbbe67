import type { Chance } from "@oddsmith/chance";
import type { Book } from "../book/book.js";
import type { GameEvent } from "../engine/events.js";
import type { Position, Sheet } from "./sheet.js";

/** The working copy of one turn. Rules replace its sheet, and never change a sheet in place. */
export interface Turn {
  readonly book: Book;
  readonly chance: Chance;
  /** Kept only in play. Without them, no faces are rolled and nothing is worded. */
  readonly events: GameEvent[] | undefined;
  page: string;
  sheet: Sheet;
  /** The grade of the turn's roll, or -1 while there is none. */
  grade: number;
  /** The page that the turn led to, even if its effects then brought defeat. */
  entered: string | undefined;
}

export function beginTurn(
  { page, sheet }: Position,
  book: Book,
  chance: Chance,
  events?: GameEvent[],
): Turn {
  return { book, chance, events, page, sheet, grade: -1, entered: undefined };
}
