import { useState } from "react";
import type { Desk } from "../club/use-desk.js";
import type { Draft } from "../draft.js";

/**
 * For a list that the arrow keys go through: each choice is made on the tactic as it was before the
 * first, so those that are passed on the way leave no trace. `subject` is what the list is about.
 */
export function useTrial(
  { draft, edit }: Desk,
  subject = 0,
): (choose: (from: Draft) => Draft) => void {
  const [trial, setTrial] = useState<{ subject: number; from: Draft; result: Draft }>();
  return (choose) => {
    const from = trial?.result === draft && trial.subject === subject ? trial.from : draft;
    const result = choose(from);
    setTrial({ subject, from, result });
    edit(result);
  };
}
