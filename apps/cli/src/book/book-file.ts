import { extname } from "node:path";
import type { Book, LoadOptions, Playable } from "@oddsmith/gamebook-agent";
import { UsageError } from "../failure.js";
import { readFile } from "../files.js";

type Reader = () => Promise<{ readBook(text: string, options: LoadOptions): Playable }>;

const yaml: Reader = () => import("@oddsmith/gamebook-agent/yaml");

const READERS = new Map<string, Reader>([
  [".yaml", yaml],
  [".yml", yaml],
  [".json", () => import("@oddsmith/gamebook-agent/json")],
  [".py", () => import("@oddsmith/gamebook-agent/python")],
]);

/** The description of a command's book argument. */
export const BOOK_HELP = "a .yaml, .json or .py file (default: the bundled story)";

/** The reader for a file's extension, in any letter case. By default it takes a draft. */
export async function readerFor(file: string, draft = true): Promise<(text: string) => Playable> {
  const reader = await READERS.get(extname(file).toLowerCase())?.();
  if (reader) return (text) => reader.readBook(text, { draft });
  throw new UsageError(`${file}: Expected a book whose name ends in .yaml, .yml, .json or .py.`);
}

/** Reads a book, or the bundled story if no file is given. */
export async function readBookFile(
  file: string | undefined,
  { draft }: LoadOptions = {},
): Promise<Playable> {
  if (file !== undefined) return readFile(file, await readerFor(file, draft));
  const [{ readBook }, { storyYaml }] = await Promise.all([
    yaml(),
    import("@oddsmith/samples/book"),
  ]);
  return readBook(storyYaml, {});
}

/** Whether a story is one of our own books, and not on another engine. */
export function isBook(story: Playable): story is Book {
  return "endings" in story;
}
