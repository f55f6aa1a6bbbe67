import { proxy } from "comlink";
import { useEffect, useState } from "react";
import { messageOf } from "../../../state/attempt.js";
import type { Source } from "../shelf.js";
import type { Findings } from "../worker/analysis.js";
import { startWorker } from "../worker/start.js";

type Odds = Pick<Findings, "solution" | "byEnding">;

export interface Analysis extends Findings {
  readonly status: "running" | "done" | "canceled" | "failed";
  readonly error?: string;
  /** The odds before the last edit, so that they can be seen to move. */
  readonly earlier?: Odds;
  /** Cancels the work while it runs, and otherwise starts it again. */
  toggle(): void;
}

type State = Omit<Analysis, "toggle"> & { readonly book: Source };

function startOver(book: Source, { solution, byEnding, ...old }: State): State {
  const earlier = solution ? { solution, byEnding } : old.earlier;
  return { book, status: "running", earlier: old.book.name === book.name ? earlier : undefined };
}

/** Checks, solves and maps a book in a worker. Another book ends the work on the one before. */
export function useAnalysis(book: Source): Analysis {
  const [state, setState] = useState<State>({ book, status: "running" });
  if (state.book !== book) setState(startOver(book, state));
  const isRunning = state.status === "running";

  useEffect(() => {
    if (!isRunning) return undefined;
    const add = (news: Partial<State>): void =>
      setState((old) => (old.book === book ? { ...old, ...news } : old));
    const worker = startWorker();
    worker
      .run((jobs) => jobs.analyze(book, proxy(add)))
      .then(
        (found) => add({ ...found, status: "done" }),
        (error) => add({ status: "failed", error: messageOf(error) }),
      );
    return worker.stop;
  }, [book, isRunning]);

  const toggle = (): void =>
    setState(isRunning ? { ...state, status: "canceled" } : { book, status: "running" });
  return { ...state, toggle };
}
