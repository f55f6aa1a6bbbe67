import type { Book } from "@oddsmith/gamebook-agent";
import type { Source } from "../shelf.js";
import { read } from "./read.js";

/** One HTML page that plays the book. Readers get it, so a link to an unwritten page is an error. */
export async function exportReader(source: Source): Promise<string> {
  const [book, { pageFor }] = await Promise.all([read(source, false), import("@oddsmith/reader")]);
  return pageFor(book as Book);
}
