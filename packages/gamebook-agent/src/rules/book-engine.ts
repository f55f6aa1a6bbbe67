import type { Chance } from "@oddsmith/chance";
import { failIfAny, own, unknownName } from "@oddsmith/validation";
import type { Book } from "../book/book.js";
import type { Sheet } from "../book/sheet.js";
import { BOOK_ENGINE, type Engine, type Log, type Offer, type Position } from "../engine/engine.js";
import type { ChoiceOdds } from "../engine/view.js";
import { holds } from "./conditions.js";
import { layOutSheet } from "./lay-out.js";
import {
  type AllowedOffer,
  isAllowed,
  labelOf,
  offersAt,
  pageOf,
  type Offer as RuleOffer,
} from "./offers.js";
import { LOWEST_SUCCESS } from "./roll.js";
import { clamp } from "./sheet.js";
import { branchesOf, openBook, takeChoice } from "./step.js";
import { fillIn } from "./text.js";
import { beginTurn } from "./turn.js";

interface BookOffer extends Offer {
  readonly offer: RuleOffer;
}

/** Our own books, on the interface that every engine has. */
export function bookEngine(book: Book, occupation: string | null = null): Engine<Sheet, BookOffer> {
  const { title, id, wins, rules } = book;
  const begin = (position: Position, chance: Chance, log: Log) =>
    beginTurn(position, book, chance, log.events);
  const outlines = [...rules.pages.values()].map(
    ({ id, paragraphs }) => [id, { text: paragraphs[0]?.text ?? "" }] as const,
  );
  return {
    name: BOOK_ENGINE,
    title,
    id,
    wins,
    pages: new Map(outlines),
    start: (chance, log) =>
      openBook(begin({ page: book.start, sheet: rules.sheet }, chance, log), occupation),
    choices: (position) =>
      offersAt(position, book).map((offer) => ({
        offer,
        once: offer.choice.once,
        label: fillIn(labelOf(offer), position.sheet, book),
        refusal: offer.refusal && {
          code: offer.refusal.code,
          message: fillIn(offer.refusal.message, position.sheet, book),
        },
      })),
    step: (position, { offer }, chance, log) =>
      takeChoice(begin(position, chance, log), offer as AllowedOffer),
    view: (position) => ({
      text: pageOf(book, position.page)
        .paragraphs.filter(({ show_if }) => holds(show_if, position.sheet))
        .map(({ text }) => fillIn(text, position.sheet, book).trim())
        .join("\n\n"),
      sheet: layOutSheet(position.sheet, book),
      odds: offersAt(position, book).map((offer) => oddsOf(position, book, offer)),
    }),
    outcome({ page }) {
      if (page === book.defeat) return "defeat";
      return pageOf(book, page).choices.length === 0 ? "ending" : "dead_end";
    },
    from({ occupation = null }) {
      if (occupation !== null && !rules.occupations.has(occupation)) {
        const known = rules.occupations.keys();
        failIfAny([
          unknownName("unknown_occupation", ["occupation"], "occupation", occupation, known),
        ]);
      }
      return bookEngine(book, occupation);
    },
    resume({ page, sheet }) {
      const counters = [...rules.counters].map(([name, { start, min, max }]) => [
        name,
        clamp(own(sheet.counters, name) ?? start, min, max),
      ]);
      const fitted = {
        ...sheet,
        characteristics: { ...rules.sheet.characteristics, ...sheet.characteristics },
        skills: { ...rules.sheet.skills, ...sheet.skills },
        counters: { ...sheet.counters, ...Object.fromEntries(counters) },
      };
      return { page, sheet: fitted };
    },
  };
}

/** Runs the whole choice, since its own effects may change the value before the roll. */
function oddsOf(position: Position, book: Book, offer: RuleOffer): Partial<ChoiceOdds> {
  if (!offer.move?.roll) return {};
  const { skill, hard, opponent = null } = offer.move.roll;
  const roll = { skill, hard, opponent };
  if (!isAllowed(offer)) return { roll };
  const chance = branchesOf(position, book, offer)
    .filter(({ result }) => result.grade >= LOWEST_SUCCESS)
    .reduce((sum, branch) => sum + branch.chance, 0);
  return { roll, chance };
}
