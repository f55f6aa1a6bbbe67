import { type GameSave, loadGame } from "@oddsmith/gamebook-agent";
import { storyYaml } from "@oddsmith/samples/book";
import { openSave } from "@oddsmith/validation/schema";
import { useCallback, useLayoutEffect, useRef } from "react";
import * as z from "zod/mini";
import { type StoredState, useStoredState } from "../../state/use-stored-state.js";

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
  readonly save: GameSave | null;
}

export type Update = (change: (shelf: Shelf) => Shelf) => void;

const FORMAT = "oddsmith/web-book";

export function createShelf(): Shelf {
  const book = { name: "the-last-post.yaml", text: storyYaml };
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
  });
  const shelf = openSave(value, { format: FORMAT, version: 1, schema });
  return { ...shelf, save: shelf.save === null ? null : loadGame(shelf.save) };
}

/** The stored shelf, and an `update` that sees the latest one, however late a worker answers. */
export function useShelf(): { stored: StoredState<Shelf>; update: Update } {
  const stored = useStoredState("oddsmith/book", createShelf, loadShelf);
  const latest = useRef(stored);
  useLayoutEffect(() => {
    latest.current = stored;
  });
  const update = useCallback<Update>((change) => {
    const value = change(latest.current.value);
    if (value === latest.current.value) return;
    latest.current = { ...latest.current, value };
    latest.current.set(value);
  }, []);
  return { stored, update };
}
