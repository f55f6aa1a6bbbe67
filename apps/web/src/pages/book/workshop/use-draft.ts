import type { BookProblem } from "@oddsmith/gamebook-agent/solver";
import { useEffect, useState } from "react";
import { messageOf } from "../../../state/attempt.js";
import type { Shelf, Source, Update } from "../shelf.js";
import { startWorker } from "../worker/start.js";

/** A game goes on in an edited book. One not yet begun, or of another file, starts afresh. */
function promote(shelf: Shelf, draft: Source): Shelf {
  const goesOn = shelf.book.name === draft.name && shelf.save?.turns !== 0;
  return { ...shelf, book: draft, draft: null, save: goesOn ? shelf.save : null };
}

function crash(error: unknown): BookProblem[] {
  return [{ code: "failed", severity: "error", page: null, path: [], message: messageOf(error) }];
}

/** Makes the draft the book once it loads. Until then, returns what was last found in its way. */
export function useDraft(draft: Source | null, update: Update): readonly BookProblem[] {
  const [problems, setProblems] = useState<readonly BookProblem[]>([]);
  if (!draft && problems.length > 0) setProblems([]);

  useEffect(() => {
    if (!draft) return undefined;
    const worker = startWorker();
    worker
      .run((jobs) => jobs.loadProblems(draft))
      .catch(crash)
      .then((found) => {
        if (found.length > 0) setProblems(found);
        else update((shelf) => (shelf.draft === draft ? promote(shelf, draft) : shelf));
      })
      .finally(worker.stop);
    return worker.stop;
  }, [draft, update]);

  return problems;
}
