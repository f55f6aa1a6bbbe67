import { describeValue, fail } from "@oddsmith/validation";
import type { Book, Choice, Move, Page, Refusal } from "../book/book.js";
import { holds } from "./conditions.js";
import type { Position, Sheet } from "./sheet.js";

/** A choice as it stands for one sheet: either its move, or why it would be refused. */
export type Offer = AllowedOffer | RefusedOffer;

export interface AllowedOffer {
  readonly choice: Choice;
  readonly move: Move;
  readonly refusal: undefined;
}

interface RefusedOffer {
  readonly choice: Choice;
  readonly move: Move | undefined;
  readonly refusal: Refusal;
}

const NO_PATH: Refusal = { code: "no_path", message: "It is for another occupation." };
const NO_LUCK: Refusal = { code: "not_enough_luck", message: "It costs more Luck than you have." };
const NO_MAGIC: Refusal = {
  code: "not_enough_magic",
  message: "It costs more magic points than you have.",
};
const HAS_OCCUPATION: Refusal = {
  code: "occupation_already_set",
  message: "You already have an occupation.",
};

export function pageOf(book: Book, id: string): Page {
  return (
    book.rules.pages.get(id) ??
    fail(
      "unknown_page",
      ["page"],
      `The game is on page ${describeValue(id)}, which the book lacks.`,
    )
  );
}

/** The choices that show, in order: the first is number 1. */
export function offersAt({ page, sheet }: Position, book: Book): Offer[] {
  const offers: Offer[] = [];
  for (const choice of pageOf(book, page).choices) {
    if (isShown(choice, sheet)) offers.push(offerOf(choice, sheet));
  }
  return offers;
}

function isShown({ once, showIf }: Choice, sheet: Sheet): boolean {
  return (once === undefined || !sheet.taken.includes(once)) && holds(showIf, sheet);
}

export function isAllowed(offer: Offer): offer is AllowedOffer {
  return offer.refusal === undefined;
}

export function labelOf({ choice, move }: Offer): string {
  return (move ?? choice).label;
}

function offerOf(choice: Choice, sheet: Sheet): Offer {
  const move = moveOf(choice, sheet);
  if (!move) return { choice, move, refusal: NO_PATH };
  const refusal = refusalOf(choice, move, sheet);
  return refusal ? { choice, move, refusal } : { choice, move, refusal: undefined };
}

function moveOf({ byOccupation, otherwise }: Choice, sheet: Sheet): Move | undefined {
  const path = sheet.occupation === null ? undefined : byOccupation?.get(sheet.occupation);
  // With no default to fall back on, the closed path is kept for the sake of its refusal.
  return path && holds(path.guard?.condition, sheet) ? path : (otherwise ?? path);
}

function refusalOf({ guard }: Choice, move: Move, sheet: Sheet): Refusal | undefined {
  if (guard && !holds(guard.condition, sheet)) return guard.refusal;
  if (move.guard && !holds(move.guard.condition, sheet)) return move.guard.refusal;
  let luck = 0;
  let magic = 0;
  for (const effect of move.effects) {
    if (!holds(effect.condition, sheet)) continue;
    if (effect.action === "set-occupation" && sheet.occupation !== null) return HAS_OCCUPATION;
    if (effect.action === "spend_luck") luck += effect.amount;
    if (effect.action === "spend_magic") magic += effect.amount;
  }
  if (luck > sheet.luck) return NO_LUCK;
  return magic > sheet.magicPoints ? NO_MAGIC : undefined;
}
