import type { LoadOptions, Playable } from "@oddsmith/gamebook-agent";
import { fail } from "@oddsmith/validation";
import { type BookFormat, FILE_ENDINGS, formatOf } from "../formats.js";
import type { Source } from "../shelf.js";

type Reader = () => Promise<{ readBook(text: string, options: LoadOptions): Playable }>;

/** Storing blocks the page, and each edit stores a book and its draft. */
const CHARACTER_LIMIT = 1_000_000;

const READERS: Readonly<Record<BookFormat, Reader>> = {
  yaml: () => import("@oddsmith/gamebook-agent/yaml"),
  json: () => import("@oddsmith/gamebook-agent/json"),
  python: () => import("@oddsmith/gamebook-agent/python"),
  async ink() {
    const { readBook } = await import("@oddsmith/gamebook-agent/ink");
    return { readBook: (text) => readBook(text) };
  },
};

let last: (Source & { readonly book: Promise<Playable> }) | undefined;

export function checkLength(text: string): void {
  if (text.length <= CHARACTER_LIMIT) return;
  fail("limit_exceeded", [], "Longer than 1,000,000 characters. The command line takes more.");
}

/** In a draft, a link to a page that is not written yet leads to a stub. */
export async function read(source: Source, draft = true): Promise<Playable> {
  const format = formatOf(source);
  if (!format) fail("wrong_format", [], `Expected a name that ends in ${FILE_ENDINGS.join(", ")}.`);
  checkLength(source.text);
  return (await READERS[format]()).readBook(source.text, { draft });
}

/** Reads a book, unless it is the one that was read last. */
export function bookOf(source: Source): Promise<Playable> {
  if (last?.name !== source.name || last.text !== source.text) {
    last = { ...source, book: read(source) };
  }
  return last.book;
}
