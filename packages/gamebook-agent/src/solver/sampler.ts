import {
  type Chance,
  createRng,
  deriveSeed,
  type Rng,
  sampling,
  wilsonInterval,
} from "@oddsmith/chance";
import type { Book } from "../book/book.js";
import { type AllowedOffer, isAllowed, offersAt } from "../rules/offers.js";
import type { Position } from "../rules/sheet.js";
import { openBook, takeChoice } from "../rules/step.js";
import { beginTurn, type Turn } from "../rules/turn.js";
import type { Settings } from "./options.js";

/** Chooses among the allowed offers of a position. */
export type Picker = (offers: readonly AllowedOffer[], position: Position) => AllowedOffer;

/** A sampled game counts as unfinished after this many turns, and two more for each page. */
const BASE_TURN_LIMIT = 1000;

/** The 95% half-width that holds for any chance measured on this many games. */
export function errorBoundOf(samples: number): number {
  const { low, high } = wilsonInterval(samples / 2, samples);
  return (high - low) / 2;
}

/** Plays games by the rules of play, without rolling faces or keeping events. */
export class Sampler {
  readonly book: Book;
  readonly rng: Rng;
  readonly #chance: Chance;
  readonly #settings: Settings;
  #played = 0;
  #planned = 0;

  constructor(book: Book, settings: Settings) {
    this.book = book;
    this.rng = createRng(deriveSeed(settings.seed, "sampler"));
    this.#chance = sampling(this.rng);
    this.#settings = settings;
  }

  readonly atRandom: Picker = (offers) =>
    offers[Math.floor(this.rng() * offers.length)] as AllowedOffer;

  /** Calls `play` this many times, and keeps count for the progress reports. */
  repeat(games: number, play: () => void): void {
    this.#planned = games;
    for (this.#played = 0; this.#played < games; this.#played++) play();
  }

  #opening(): Turn {
    const { book } = this;
    return openBook(beginTurn({ page: book.start, sheet: book.rules.sheet }, book, this.#chance));
  }

  step(position: Position, offer: AllowedOffer): Turn {
    return takeChoice(beginTurn(position, this.book, this.#chance), offer);
  }

  /** Plays to the end, and returns where the last turn led and how many there were. */
  play(
    pick: Picker,
    from: Turn = this.#opening(),
  ): Pick<Turn, "page" | "entered"> & { turns: number } {
    const turnLimit = BASE_TURN_LIMIT + 2 * this.book.pages.size;
    let position = from;
    let turns = 0;
    for (; turns < turnLimit; turns++) {
      this.#settings.tick("sampling", this.#played, this.#planned);
      const offers = offersAt(position, this.book).filter(isAllowed);
      if (offers.length === 0) break;
      position = this.step(position, pick(offers, position));
    }
    return { page: position.page, entered: position.entered, turns };
  }
}
