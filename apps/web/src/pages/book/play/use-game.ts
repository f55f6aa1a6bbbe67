import type { Decision } from "@oddsmith/gamebook-agent";
import { useCallback, useEffect, useState } from "react";
import { messageOf } from "../../../state/attempt.js";
import type { KeptShelf, Shelf } from "../shelf.js";
import type { Scene } from "../worker/play.js";
import { type BookWorker, startWorker } from "../worker/start.js";

export interface Game {
  /** The latest scene, which stays while the next is on its way. */
  readonly scene?: Scene;
  /** Whether the scene is that of the shelf as it now stands. */
  readonly isCurrent: boolean;
  /** Whether the book is still being read, for its first scene. */
  readonly isOpening: boolean;
  /** Why the shelf's game cannot be shown. */
  readonly error?: string;
  /** Why the last decision changed nothing. */
  readonly refusal?: string;
  act(decision: Decision): void;
  /** Makes the same choices in the book as it is now. */
  playAgain(): void;
}

type Table = Pick<Shelf, "book" | "seed" | "save">;

type Shown = Pick<Game, "scene" | "error" | "refusal"> & { readonly table?: Table };

function isSame(table: Table | undefined, { book, seed, save }: Table): boolean {
  return table?.book === book && table.seed === seed && table.save === save;
}

/** Plays the shelf's game in a worker, so that neither a long book nor a long undo blocks. */
export function useGame(shelf: Shelf, kept: KeptShelf): Game {
  const { book, seed, save } = shelf;
  const [worker, setWorker] = useState<BookWorker>();
  const [shown, setShown] = useState<Shown>({});

  useEffect(() => {
    const started = startWorker();
    setWorker(started);
    return started.stop;
  }, []);

  useEffect(() => {
    const table = { book, seed, save };
    let isWanted = true;
    worker
      ?.run((jobs) => jobs.look(book, save ? { save } : { seed }))
      .then(
        (scene) => isWanted && setShown({ table, scene }),
        (error) => isWanted && setShown({ table, error: messageOf(error) }),
      );
    return () => {
      isWanted = false;
    };
  }, [worker, book, seed, save]);

  const { table, scene } = shown;
  const act = useCallback(
    (decision: Decision): void => {
      if (!table || !scene) return;
      worker
        ?.run((jobs) => jobs.act(table.book, scene.save, decision))
        .then(
          // A decision counts only for the game that was showing, however late the worker answers.
          (next) => kept.amend((now) => (isSame(table, now) ? { ...now, save: next } : now)),
          (error) => setShown((old) => ({ ...old, refusal: messageOf(error) })),
        );
    },
    [worker, table, scene, kept],
  );

  const playAgain = (): void => {
    if (!save) return;
    worker
      ?.run((jobs) => jobs.playAgain(book, save))
      .then(
        (next) => kept.edit((now) => (isSame(shelf, now) ? { ...now, save: next } : now)),
        (error) => setShown((old) => ({ ...old, refusal: messageOf(error) })),
      );
  };

  return {
    ...shown,
    isCurrent: isSame(table, shelf),
    isOpening: table?.book !== book,
    act,
    playAgain,
  };
}
