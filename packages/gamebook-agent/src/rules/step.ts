// The rules of a turn. Play runs them with a chance that samples, and analysis with one that
// tries every branch: there is no second copy.

import { type Branch, enumerate } from "@oddsmith/chance";
import type { Book } from "../book/book.js";
import { applyEffects } from "./effects.js";
import { setOccupation } from "./occupation.js";
import { type AllowedOffer, pageOf } from "./offers.js";
import { makeRoll } from "./roll.js";
import type { Position } from "./sheet.js";
import { fillIn } from "./text.js";
import { beginTurn, type Turn } from "./turn.js";

/** Opens the book: any occupation chosen beforehand, then the start page and its effects. */
export function openBook(turn: Turn, occupation: string | null = null): Turn {
  if (occupation !== null) setOccupation(turn, occupation);
  enterPage(turn, turn.book.start);
  return turn;
}

/** Takes an allowed choice: its effects, then its roll and that result's effects, then `goto`. */
export function takeChoice(turn: Turn, { choice, move }: AllowedOffer): Turn {
  if (choice.once !== undefined) {
    turn.sheet = { ...turn.sheet, taken: [...turn.sheet.taken, choice.once] };
  }
  if (!applyEffects(turn, move.effects)) return turn;
  let { goto } = move;
  if (move.roll) {
    const result = makeRoll(turn, move.roll);
    if (result.text) {
      turn.events?.push({ kind: "result_text", text: fillIn(result.text, turn.sheet, turn.book) });
    }
    if (!applyEffects(turn, result.effects)) return turn;
    goto = result.goto;
  }
  if (goto !== undefined) enterPage(turn, goto);
  return turn;
}

/** Every way that a choice can turn out. */
export function branchesOf(position: Position, book: Book, offer: AllowedOffer): Branch<Turn>[] {
  return enumerate((chance) => takeChoice(beginTurn(position, book, chance), offer));
}

/** Every way that the book can open. */
export function openingsOf(book: Book): Branch<Turn>[] {
  const start = { page: book.start, sheet: book.rules.sheet };
  return enumerate((chance) => openBook(beginTurn(start, book, chance)));
}

function enterPage(turn: Turn, page: string): void {
  turn.page = page;
  turn.entered = page;
  turn.events?.push({ kind: "page_entered", page });
  applyEffects(turn, pageOf(turn.book, page).effects);
}
