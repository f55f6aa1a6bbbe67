import { createRng, type RngState, type Seed, type SeededRng, sampling } from "@oddsmith/chance";
import { checkOptions, describeValue, fail, failWrongType } from "@oddsmith/validation";
import type { Sheet } from "../book/sheet.js";
import {
  BOOK_ENGINE,
  type BookOutcome,
  type Engine,
  isAllowed,
  type Log,
  type Offer,
  outcomeAt,
  type Playable,
  type Position,
  type StartOptions,
} from "../engine/engine.js";
import type { DecisionEvent, GameEvent, Refusal } from "../engine/events.js";
import { engineOf } from "../loading/engine-of.js";

/** A game in progress, as plain JSON. */
export interface Game<State = Sheet> extends Position<State> {
  /** The decisions so far, refused ones included. */
  readonly turns: number;
  readonly rng: RngState;
}

/** A game after a step, and what happened on the way. */
export interface Step<Played extends Game<unknown> = Game> {
  readonly game: Played;
  readonly events: readonly GameEvent[];
}

/** A new game, and the seed that gives the same one again. */
export interface FirstStep<State = Sheet> extends Step<Game<State>> {
  readonly seed: Seed;
}

/** How a game begins. */
export interface GameOptions extends StartOptions {
  /** By default a fresh one, which the result reports. */
  readonly seed?: Seed;
}

const NO_SUCH_CHOICE: Refusal = { code: "no_such_choice", message: "There is no such choice." };

/** A seed that no other game is likely to have had. */
export function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 48);
}

class PlayLog implements Log {
  readonly events: GameEvent[];

  constructor(events: GameEvent[]) {
    this.events = events;
  }

  enter(page: string): void {
    this.events.push({ kind: "page_entered", page });
  }
}

/** Starts a game on the book's first page. */
export function createGame<State = Sheet>(
  book: Playable<State>,
  options: GameOptions = {},
): FirstStep<State> {
  checkOptions(options, ["seed", "occupation", "start", "set"]);
  const { seed = freshSeed() } = options;
  const rng = createRng(seed);
  const log = new PlayLog([]);
  const { page, sheet } = engineOf(book, options).start(sampling(rng), log);
  return { game: { page, sheet, turns: 0, rng: rng.state() }, events: log.events, seed };
}

/** Plays the choice with this number, from 1. A refusal counts as a turn, and changes no more. */
export function playTurn<Played extends Game<unknown>>(
  game: Played,
  book: Playable,
  choice: number,
): Step<Played> {
  const engine = engineOf(book);
  // The text "2" is the caller's fault, not the player's, and no save could hold it.
  if (!Number.isSafeInteger(choice)) {
    fail("invalid_decision", [], `Expected a whole number, found ${describeValue(choice)}.`);
  }
  const offer = choicesAt(game, engine)[choice - 1];
  const turns = game.turns + 1;
  const events = [decisionEvent(game.page, choice, offer)];
  if (!offer || !isAllowed(offer)) return { game: updated(game, { turns }), events };

  // Most turns roll nothing, so the generator is restored only at the first draw.
  let rng: SeededRng | undefined;
  const draw = (): number => {
    rng ??= createRng(game.rng);
    return rng();
  };
  const { page, sheet } = engine.step(game, offer, sampling(draw), new PlayLog(events));
  return { game: updated(game, { page, sheet, turns, rng: rng?.state() ?? game.rng }), events };
}

/** A copy with some fields changed. One spread with fields after it takes five times as long. */
function updated<Played extends Game<unknown>>(
  game: Played,
  fields: Partial<Game<unknown>>,
): Played {
  return Object.assign({ ...game }, fields);
}

function decisionEvent(page: string, choice: number, offer: Offer | undefined): DecisionEvent {
  const { label, refusal, once }: Offer = offer ?? { label: "", refusal: NO_SUCH_CHOICE };
  if (refusal) {
    const text = `[ERROR] Choice ${choice} was refused. ${refusal.message}`;
    return { kind: "choice_refused", page, choice, label, refusal, text };
  }
  const kind = "choice_made";
  return once === undefined ? { kind, page, choice, label } : { kind, page, choice, label, once };
}

/** The choices that show at a position that a caller gave. */
export function choicesAt(position: Position<unknown>, engine: Engine): readonly Offer[] {
  const sheet = position?.sheet as Sheet | undefined;
  const hasSheet = engine.name === BOOK_ENGINE ? Array.isArray(sheet?.taken) : sheet !== undefined;
  if (!hasSheet || typeof position.page !== "string") {
    failWrongType(["game"], "a game, with its page and sheet", position);
  }
  return engine.choices(position);
}

/** The numbers of the choices that would not be refused. None means that play is over. */
export function allowedChoices(position: Position<unknown>, book: Playable): number[] {
  const numbers: number[] = [];
  choicesAt(position, engineOf(book)).forEach((offer, index) => {
    if (isAllowed(offer)) numbers.push(index + 1);
  });
  return numbers;
}

/** How play has stopped, or null while it can go on. */
export function outcomeOf(position: Position<unknown>, book: Playable): BookOutcome | null {
  const engine = engineOf(book);
  return outcomeAt(engine, position, choicesAt(position, engine));
}
