import { targetsOf } from "@oddsmith/analysis";
import type { Chance } from "@oddsmith/chance";
import type { Book, Choice, Move, Page, Refusal } from "../../book/book.js";
import { BUILT_IN_DEFEAT } from "../../book/default-rules.js";
import type { Effect } from "../../book/definition.js";
import { type AllowedOffer, isAllowed, offersAt } from "../../rules/offers.js";
import type { Position } from "../../rules/sheet.js";
import type { Turn } from "../../rules/turn.js";
import { BookModel, type BookState } from "../space/book-model.js";
import { effectsOf, movesOf } from "../space/links.js";
import type { Space } from "../space/space.js";
import { type BookProblem, warning } from "./problem.js";

/** A book's model that notes which pages and choices it is taken to. */
export class Coverage extends BookModel {
  readonly #pages = new Set<string | undefined>();
  /** A page whose own effects always bring defeat never gets to offer anything. */
  readonly #offering = new Set<string>();
  readonly #moves = new Set<Move>();
  readonly #refusals = new Map<Choice, Refusal>();

  override start(chance: Chance): Turn {
    return this.#noted(super.start(chance));
  }

  override actions(position: Position): AllowedOffer[] {
    const offers = offersAt(position, this.book);
    this.#offering.add(position.page);
    for (const offer of offers) {
      if (isAllowed(offer)) this.#moves.add(offer.move);
      else this.#refusals.set(offer.choice, offer.refusal);
    }
    return offers.filter(isAllowed);
  }

  override step(position: Position, offer: AllowedOffer, chance: Chance): Turn {
    return this.#noted(super.step(position, offer, chance));
  }

  /** The page whose own effects brought the defeat. Play came there too. */
  event({ page, entered }: BookState): string | undefined {
    return entered === page ? undefined : entered;
  }

  #noted(turn: Turn): Turn {
    this.#pages.add(turn.page).add(turn.entered);
    return turn;
  }

  /** The effects that play may come to. Where the exploration was cut short, that is all of them. */
  effects({ links, isComplete }: Space): Effect[] {
    const pages = links.pages.filter(({ id }) => !isComplete || this.#pages.has(id));
    const moves = isComplete ? [...this.#moves] : pages.flatMap(allMovesOf);
    return [...pages.flatMap(({ effects }) => effects), ...moves.flatMap(effectsOf)];
  }

  /** Pages and choices that are never played. Only the links can prove that of a cut-short search. */
  problems(space: Space): BookProblem[] {
    const { book, isComplete } = space;
    const linked = linkedPages(space);
    return space.links.pages.flatMap((page) => {
      const { id } = page;
      if (this.#pages.has(id)) return isComplete ? this.#choiceProblems(page, space) : [];
      const mayBeReached = !isComplete && (linked.has(id) || id === book.defeat);
      if (mayBeReached || id === BUILT_IN_DEFEAT) return [];
      return warning(book, "unreachable_page", [id], whyUnreached(id, book, linked));
    });
  }

  #choiceProblems({ id, choices }: Page, { book }: Space): BookProblem[] {
    if (!this.#offering.has(id)) return [];
    return choices.flatMap((choice, index) => {
      if (movesOf(choice).some((move) => this.#moves.has(move))) return [];
      const refusal = this.#refusals.get(choice);
      const at = [id, "choices", index] as const;
      const label = JSON.stringify(choice.label);
      return refusal
        ? warning(book, "always_refused", at, `${label} is always refused. ${refusal.message}`)
        : warning(book, "never_shown", at, `${label} is never shown.`);
    });
  }
}

function allMovesOf({ choices }: Page): Move[] {
  return choices.flatMap(movesOf);
}

function whyUnreached(page: string, book: Book, linked: ReadonlySet<string>): string {
  if (linked.has(page)) return "No play reaches this page: no sheet can follow the links to it.";
  if (page === book.defeat) return "No play reaches this page: damage never comes to 4.";
  return "No play reaches this page: no link leads here from the start.";
}

function linkedPages({ book, links }: Space): Set<string> {
  const numbers = new Set([links.numbers.get(book.start) ?? 0]);
  for (const page of numbers) {
    for (const next of targetsOf(links, page)) numbers.add(next);
  }
  return new Set(links.pages.filter((_, number) => numbers.has(number)).map(({ id }) => id));
}
