import { createRng, deriveSeed, type Seed, sampling } from "@oddsmith/chance";
import { describeValue, fail, failWrongType } from "@oddsmith/validation";
import type { Sheet } from "../book/sheet.js";
import type { Engine, StartOptions } from "../engine/engine.js";
import type { GameEvent } from "../engine/events.js";
import { type BookName, checkBookName, nameOf } from "./book-name.js";
import type { CharacterProfile } from "./character.js";
import { createGame, type Game, type GameOptions } from "./game.js";

/** A game with all that is needed to resume, undo and replay it, as plain JSON. */
export interface GameSave<State = Sheet> extends Game<State>, Omit<StartOptions, "occupation"> {
  readonly format: "oddsmith/gamebook-save";
  readonly version: 1;
  /** Absent from the saves of the first release. */
  readonly book?: BookName;
  readonly seed: Seed;
  readonly character: CharacterProfile;
  /** Every event so far. The decisions are among them. */
  readonly history: readonly GameEvent[];
}

export const SAVE_FORMAT = "oddsmith/gamebook-save";

export function createSave<State>(
  engine: Engine<State>,
  character: CharacterProfile,
  options: GameOptions,
): GameSave<State> {
  const { start, set } = options;
  const { occupation } = character;
  const { game, events, seed } = createGame(engine, { seed: options.seed, start, set, occupation });
  return {
    format: SAVE_FORMAT,
    version: 1,
    book: nameOf(engine),
    seed,
    ...(start !== undefined && { start }),
    ...(set && { set }),
    character,
    ...game,
    history: events,
  };
}

/** Refuses what is not a save of this book, and migrates the page ids of the first release. */
export function checkSave<State>(save: GameSave<State>, engine: Engine): GameSave<State> {
  if (!Array.isArray(save?.history) || !save.character || save.sheet === undefined) {
    failWrongType(["save"], "a save from an Agent or loadGame", save);
  }
  checkBookName(save.book, engine);
  return save.book ? save : withTypedIds(save, engine);
}

/** The first release read a YAML page such as `010` as a number, and saved it as `10`. */
function withTypedIds<State>(save: GameSave<State>, { pages }: Engine): GameSave<State> {
  const typed = new Map([...pages.keys()].map((id) => [String(Number(id)), id]));
  const renamed = <Part extends object>(part: Part): Part => {
    const { page } = part as { page?: string };
    if (page === undefined || pages.has(page)) return part;
    return { ...part, page: typed.get(page) ?? page };
  };
  return { ...renamed(save), history: save.history.map(renamed) };
}

/** Fits a save to the book as it is now. Anything added since then gets its starting value. */
export function fitSave<State>(given: GameSave<State>, engine: Engine<State>): GameSave<State> {
  const save = checkSave(given, engine);
  if (!engine.pages.has(save.page)) {
    const page = describeValue(save.page);
    fail("unknown_page", ["page"], `The save is on page ${page}, which the book no longer has.`);
  }
  const chance = sampling(createRng(deriveSeed(save.seed, "resume")));
  const { page, sheet } = engine.resume?.(save, chance) ?? save;
  return { ...save, book: { ...save.book, ...nameOf(engine) }, page, sheet };
}
