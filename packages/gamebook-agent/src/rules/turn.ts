import type { Chance } from "@oddsmith/chance";
import type { Book } from "../book/book.js";
import type { GameEvent } from "./events.js";
import type { Position, Sheet } from "./sheet.js";

/** The working copy of one turn. Rules replace its sheet, and never change a sheet in place. */
export interface Turn {
  readonly book: Book;
  readonly chance: Chance;
  /** Kept only in play. Without them, no faces are rolled and nothing is worded. */
  readonly events: GameEvent[] | undefined;
  page: string;
  sheet: Sheet;
  /** Whether the turn's roll was a success or a win. */
  succeeded: boolean;
}

export function beginTurn(
  { page, sheet }: Position,
  book: Book,
  chance: Chance,
  events?: GameEvent[],
): Turn {
  return { book, chance, events, page, sheet, succeeded: false };
}
