import { type GameSave, loadGame } from "@oddsmith/gamebook-agent";
import { storyYaml } from "@oddsmith/samples/book";
import { openSave } from "@oddsmith/validation/schema";

import * as z from "zod/mini";
import type { KeptDocument } from "../../state/document/kept-document.js";
import { documentHook } from "../../state/document/use-document.js";

/** A book as a file. The ending of its name says how it is written. */
export interface Source {
  readonly name: string;
  readonly text: string;
}

/** All that survives a reload. */
export interface Shelf {
  readonly format: typeof FORMAT;
  readonly version: 1;
  /** The last text that loaded, which is the one being played. */
  readonly book: Source;
  /** The editor's text, until it loads and becomes the book. */
  readonly draft: Source | null;
  /** The seed of a game that has no save yet. */
  readonly seed: string;
  readonly save: GameSave<unknown> | null;
  /** The page that hints and odds aim for, in place of the book's wins. */
  readonly goal?: string;
}

export type KeptShelf = KeptDocument<Shelf>;

const FORMAT = "oddsmith/web-book";

export const BUNDLED: Source = { name: "the-last-post.yaml", text: storyYaml };

export function shelfOf(book: Source): Shelf {
  return { format: FORMAT, version: 1, book, draft: null, seed: "1", save: null };
}

function loadShelf(value: unknown): Shelf {
  const source = z.looseObject({ name: z.string(), text: z.string() });
  const schema = z.looseObject({
    format: z.literal(FORMAT),
    version: z.literal(1),
    book: source,
    draft: z.nullable(source),
    seed: z.string(),
    save: z.unknown(),
    goal: z.optional(z.string()),
  });
  const shelf = openSave(value, { format: FORMAT, version: 1, schema });
  return { ...shelf, save: shelf.save === null ? null : loadGame(shelf.save) };
}

export const useShelf: () => [Shelf, KeptShelf] = documentHook({
  key: "oddsmith/book",
  example: () => shelfOf(BUNDLED),
  load: loadShelf,
  save: (shelf) => shelf,
  title: ({ book, draft }) => (draft ?? book).name,
});
