import type { BookProblem } from "@oddsmith/gamebook-agent/solver";
import { useEffect } from "react";
import { useJob } from "../../../state/jobs/use-job.js";
import type { KeptShelf, Shelf, Source } from "../shelf.js";
import { startWorker } from "../worker/start.js";

const TYPING_PAUSE = 400;

/** A game goes on in an edited book. One not yet begun, or of another file, starts afresh. */
function promote(shelf: Shelf, draft: Source): Shelf {
  const goesOn = shelf.book.name === draft.name && shelf.save?.turns !== 0;
  return { ...shelf, book: draft, draft: null, save: goesOn ? shelf.save : null };
}

/** Makes the draft the book once it loads. Until then, returns what was last found in its way. */
export function useDraft(
  draft: Source | null,
  kept: KeptShelf,
): readonly BookProblem[] | undefined {
  const { answer, last, error } = useJob(startWorker, "loadProblems", draft ?? undefined, {
    pause: TYPING_PAUSE,
  });

  useEffect(() => {
    if (!draft || answer?.length !== 0) return;
    kept.settle((shelf) => (shelf.draft === draft ? promote(shelf, draft) : shelf));
  }, [draft, answer, kept]);

  if (error) return [{ code: "failed", severity: "error", page: null, path: [], message: error }];
  return draft && last?.answer.length ? last.answer : undefined;
}
