import type { Book, Choice, Move, Page, Refusal } from "../../book/book.js";
import { BUILT_IN_DEFEAT } from "../../book/default-rules.js";
import type { Effect } from "../../book/definition.js";
import { isAllowed, type Offer } from "../../rules/offers.js";
import type { Turn } from "../../rules/turn.js";
import type { Exploration, Space } from "../space/explore.js";
import { effectsOf, movesOf, targetsOf } from "../space/links.js";
import { type BookProblem, warning } from "./problem.js";

/** Notes which pages and choices an exploration comes across. */
export class Coverage implements Exploration {
  readonly #pages = new Set<string | undefined>();
  readonly #moves = new Set<Move>();
  readonly #refusals = new Map<Choice, Refusal>();

  readonly onOffer = (offer: Offer): void => {
    if (isAllowed(offer)) this.#moves.add(offer.move);
    else this.#refusals.set(offer.choice, offer.refusal);
  };

  readonly onTurn = ({ page, entered }: Turn): void => {
    this.#pages.add(page).add(entered);
  };

  /** The effects that play may come to. Where the exploration was cut short, that is all of them. */
  effects({ states, isComplete }: Space): Effect[] {
    const pages = states.links.pages.filter(({ id }) => !isComplete || this.#pages.has(id));
    const moves = isComplete ? [...this.#moves] : pages.flatMap(allMovesOf);
    return [...pages.flatMap(({ effects }) => effects), ...moves.flatMap(effectsOf)];
  }

  /** Pages and choices that are never played. Only the links can prove that of a cut-short search. */
  problems(space: Space): BookProblem[] {
    const { book, isComplete } = space;
    const linked = linkedPages(space);
    return space.states.links.pages.flatMap((page) => {
      const { id } = page;
      if (this.#pages.has(id)) return isComplete ? this.#choiceProblems(page, space) : [];
      const mayBeReached = !isComplete && (linked.has(id) || id === book.defeat);
      if (mayBeReached || id === BUILT_IN_DEFEAT) return [];
      return warning(book, "unreachable_page", [id], whyUnreached(id, book, linked));
    });
  }

  #choiceProblems({ id, choices }: Page, { book, states }: Space): BookProblem[] {
    // A page whose own effects always bring defeat never gets to offer anything.
    if (!states.hasStatesOn(id)) return [];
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

function linkedPages({ book, states: { links } }: Space): Set<string> {
  const numbers = new Set([links.numbers.get(book.start) ?? 0]);
  for (const page of numbers) {
    for (const next of targetsOf(links, page)) numbers.add(next);
  }
  return new Set(links.pages.filter((_, number) => numbers.has(number)).map(({ id }) => id));
}
