import type { Book } from "@oddsmith/gamebook-agent";
import { fail } from "@oddsmith/validation";
import type { Source } from "../shelf.js";

type Reader = () => Promise<{ readBook(text: string): Book }>;

/** Storing blocks the page, and each edit stores a book and its draft. */
const CHARACTER_LIMIT = 1_000_000;

const yaml: Reader = () => import("@oddsmith/gamebook-agent/yaml");

const READERS = new Map<string | undefined, Reader>([
  ["yaml", yaml],
  ["yml", yaml],
  ["json", () => import("@oddsmith/gamebook-agent/json")],
  ["py", () => import("@oddsmith/gamebook-agent/python")],
]);

let last: (Source & { readonly book: Promise<Book> }) | undefined;

export function checkLength(text: string): void {
  if (text.length <= CHARACTER_LIMIT) return;
  fail("limit_exceeded", [], "Longer than 1,000,000 characters. The command line takes more.");
}

async function read({ name, text }: Source): Promise<Book> {
  const load = READERS.get(name.toLowerCase().split(".").at(-1));
  if (!load) fail("wrong_format", [], "Expected a name that ends in .yaml, .yml, .json or .py.");
  checkLength(text);
  return (await load()).readBook(text);
}

/** Reads a book, unless it is the one that was read last. */
export function bookOf(source: Source): Promise<Book> {
  if (last?.name !== source.name || last.text !== source.text) {
    last = { ...source, book: read(source) };
  }
  return last.book;
}
