import { fail, failWrongType, isRecord } from "@oddsmith/validation";
import type { Book } from "../book/book.js";
import { isLoaded } from "../book/loaded.js";
import type { Engine, Opening, Playable } from "../engine/engine.js";
import { BookEngine } from "../rules/book-engine.js";
import { rulesOf } from "../rules/compile.js";

const METHODS = ["start", "choices", "step", "view"] as const;

/** Each book has one engine, so that every turn need not make another. */
const engines = new WeakMap<Book, Engine>();

export function isEngine(value: unknown): value is Engine {
  return isRecord(value) && METHODS.some((name) => typeof value[name] === "function");
}

/** The engine that plays a book or a story, from its usual opening or another. */
export function engineOf<State>(book: Playable<State>, opening?: Opening): Engine<State> {
  const engine = (engines.get(book as Book) ?? firstEngineOf(book)) as Engine<State>;
  return opening ? opened(engine, opening) : engine;
}

function opened<State>(engine: Engine<State>, opening: Opening): Engine<State> {
  const { start, set, occupation = null } = opening;
  if (start === undefined && set === undefined && occupation === null) return engine;
  if (engine.from) return engine.from({ start, set, occupation });
  return fail(
    "unknown_field",
    [],
    "This story has one opening: no start, set or occupation applies.",
  );
}

function firstEngineOf(book: Playable): Engine {
  if (isEngine(book)) return checked(book);
  if (!isLoaded(book)) fail("book_not_loaded", [], "Expected a book from loadBook or readBook.");
  const engine = new BookEngine(rulesOf(book));
  engines.set(book, engine);
  return engine;
}

function checked(engine: Engine): Engine {
  for (const name of METHODS) {
    if (typeof engine[name] !== "function") failWrongType([name], "a function", engine[name]);
  }
  if (typeof engine.name !== "string") failWrongType(["name"], "text", engine.name);
  if (!(engine.pages instanceof Map)) failWrongType(["pages"], "a Map", engine.pages);
  if (!Array.isArray(engine.wins)) failWrongType(["wins"], "a list", engine.wins);
  return engine;
}
