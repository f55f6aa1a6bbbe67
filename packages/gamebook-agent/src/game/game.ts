import {
  type Chance,
  createRng,
  type Outcomes,
  type RngState,
  type Seed,
  type SeededRng,
  sampling,
} from "@oddsmith/chance";
import { checkOptions, describeValue, fail, failIfAny, unknownName } from "@oddsmith/validation";
import type { Book, Refusal } from "../book/book.js";
import { assertLoaded } from "../book/loaded.js";
import type { DecisionEvent, GameEvent } from "../rules/events.js";
import { isAllowed, labelOf, type Offer, offerAt, offersAt, pageOf } from "../rules/offers.js";
import type { Position } from "../rules/sheet.js";
import { openBook, takeChoice } from "../rules/step.js";
import { fillIn } from "../rules/text.js";
import { beginTurn } from "../rules/turn.js";

/** A game in progress, as plain JSON. */
export interface Game extends Position {
  /** The decisions so far, refused ones included. */
  readonly turns: number;
  readonly rng: RngState;
}

/** A game after a step, and what happened on the way. */
export interface Step<State extends Game = Game> {
  readonly game: State;
  readonly events: readonly GameEvent[];
}

/** How a game begins. */
export interface GameOptions {
  /** 1 by default. */
  readonly seed?: Seed;
  /** An occupation to start with, for a book that does not offer the choice. */
  readonly occupation?: string | null;
}

/** The ways in which a book brings play to a stop. */
export type BookOutcome = "ending" | "defeat" | "dead_end";

export const DEFAULT_SEED = 1;

const GAME_FIELD_COUNT = 4;

/** Most turns roll nothing, so the generator is woken only by the first draw. */
class GameDice implements Chance {
  readonly #start: RngState;
  #rng: SeededRng | undefined;

  constructor(start: RngState) {
    this.#start = start;
  }

  pick<T>(outcomes: Outcomes<T>): T {
    this.#rng ??= createRng(this.#start);
    return sampling(this.#rng).pick(outcomes);
  }

  state(): RngState {
    return this.#rng?.state() ?? this.#start;
  }
}

/** Starts a game on the book's first page. */
export function createGame(book: Book, options: GameOptions = {}): Step {
  assertLoaded(book);
  checkOptions(options, ["seed", "occupation"]);
  const { seed = DEFAULT_SEED, occupation = null } = options;
  const { occupations } = book.rules;
  if (occupation !== null && !occupations.has(occupation)) {
    const known = occupations.keys();
    failIfAny([unknownName("unknown_occupation", ["occupation"], "occupation", occupation, known)]);
  }
  const rng = createRng(seed);
  const events: GameEvent[] = [];
  const start = { page: book.start, sheet: book.rules.sheet };
  const { page, sheet } = openBook(beginTurn(start, book, sampling(rng), events), occupation);
  return { game: { page, sheet, turns: 0, rng: rng.state() }, events };
}

/** Plays the choice with this number, from 1. A refusal counts as a turn, and changes no more. */
export function playTurn<State extends Game>(game: State, book: Book, choice: number): Step<State> {
  const offer = offerAt(game, book, choice);
  if (!offer || !isAllowed(offer)) {
    const events = [refusedEvent(game, book, choice, offer)];
    return { game: nextGame(game, game, game.rng), events };
  }
  const label = fillIn(offer.move.label, game.sheet, book);
  const { page } = game;
  const { once } = offer.choice;
  const events: GameEvent[] = [
    once === undefined
      ? { kind: "choice_made", page, choice, label }
      : { kind: "choice_made", page, choice, label, once },
  ];
  const dice = new GameDice(game.rng);
  const turn = takeChoice(beginTurn(game, book, dice, events), offer);
  return { game: nextGame(game, turn, dice.state()), events };
}

/** The game one turn on. Spreading takes half of a turn's time, so it is done only if needed. */
function nextGame<State extends Game>(
  game: State,
  { page, sheet }: Position,
  rng: RngState,
): State {
  const next: Game = { page, sheet, turns: game.turns + 1, rng };
  const hasOtherFields = Object.keys(game).length > GAME_FIELD_COUNT;
  return hasOtherFields ? { ...game, ...next } : (next as State);
}

function refusedEvent(game: Game, book: Book, choice: number, offer?: Offer): DecisionEvent {
  // The text "2" is the caller's fault, not the player's, and no save could hold it.
  if (!Number.isSafeInteger(choice)) {
    fail("invalid_decision", [], `Expected a whole number, found ${describeValue(choice)}.`);
  }
  const label = offer ? fillIn(labelOf(offer), game.sheet, book) : "";
  const refusal: Refusal = offer?.refusal
    ? wordRefusal(offer.refusal, game, book)
    : { code: "no_such_choice", message: "There is no such choice." };
  const text = `[ERROR] Choice ${choice} was refused. ${refusal.message}`;
  return { kind: "choice_refused", page: game.page, choice, label, refusal, text };
}

export function wordRefusal({ code, message }: Refusal, { sheet }: Position, book: Book): Refusal {
  return { code, message: fillIn(message, sheet, book) };
}

/** How play has stopped, or null while it can go on. */
export function outcomeOf(position: Position, book: Book): BookOutcome | null {
  if (position.page === book.defeat) return "defeat";
  if (pageOf(book, position.page).choices.length === 0) return "ending";
  return offersAt(position, book).some(isAllowed) ? null : "dead_end";
}
