// How a save knows its book. A hash of the file would not outlast one edit, and many books have no
// title, so a save keeps a sample of the book's phrases.
import { describeValue, fail } from "@oddsmith/validation";
import { BOOK_ENGINE, type Engine } from "../engine/engine.js";

/** What a save records of its book. */
export interface BookName {
  /** The kind of engine: `gamebook` for our own books. */
  readonly engine: string;
  readonly id?: string;
  readonly title: string | null;
  /** The lowest hashes of the pairs of words that open its pages. */
  readonly phrases: readonly number[];
}

const SAMPLE_SIZE = 32;
const CHARACTERS_READ = 200;

/** The share of a save's phrases that a book must still have. It is more under a new title. */
const SHARE_KEPT = { untitled: 0.5, retitled: 0.7 };

/** Reading a long book takes a while, and an app may make an agent for every turn. */
const phrasesByEngine = new WeakMap<Engine, Int32Array>();

function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return Math.imul(hash ^ (hash >>> 15), 0x735a2d97);
}

/** The hashes in rising order. Stored saves depend on them: never change how they are made. */
function phrasesOf(engine: Engine): Int32Array {
  const known = phrasesByEngine.get(engine);
  if (known) return known;
  const hashes = new Set<number>();
  for (const { text, choices = [] } of engine.pages.values()) {
    for (const passage of [text, ...choices.map(({ label }) => label)]) {
      const opening = passage.slice(0, CHARACTERS_READ).toLowerCase();
      const words = opening.match(/[\p{L}\p{N}]+/gu) ?? [];
      words.forEach((word, index) => {
        hashes.add(hashOf(`${words[index - 1] ?? ""} ${word}`));
      });
    }
  }
  const phrases = Int32Array.from(hashes).sort();
  phrasesByEngine.set(engine, phrases);
  return phrases;
}

export function nameOf(engine: Engine): BookName {
  const { name, id, title } = engine;
  const phrases = Array.from(phrasesOf(engine).subarray(0, SAMPLE_SIZE));
  return { engine: name, ...(id !== undefined && { id }), title, phrases };
}

function isSameBook({ id, title, phrases }: BookName, engine: Engine): boolean {
  if (id !== undefined && engine.id !== undefined) return id === engine.id;
  if (title && title === engine.title) return true;
  const present = phrasesOf(engine);
  const kept = phrases.filter((phrase) => present.includes(phrase));
  const share = title && engine.title ? SHARE_KEPT.retitled : SHARE_KEPT.untitled;
  return kept.length >= share * phrases.length;
}

/** Refuses another book's save. A save that names no book fits any book in our own format. */
export function checkBookName(name: BookName | undefined, engine: Engine): void {
  const kind = name?.engine ?? BOOK_ENGINE;
  if (kind !== engine.name) {
    const kinds = `${describeValue(kind)}, and this book runs on ${describeValue(engine.name)}`;
    fail("wrong_book", [], `The save is from the engine ${kinds}.`);
  }
  if (!name || isSameBook(name, engine)) return;
  const other = name.title ? `another book, ${describeValue(name.title)}` : "another book";
  const remedy = 'If it is this one rewritten, give it its old title or "id" again.';
  const advice =
    name.title || name.id ? remedy : 'If it is this one rewritten, empty its "phrases".';
  fail("wrong_book", [], `The save is from ${other}. ${advice}`);
}
