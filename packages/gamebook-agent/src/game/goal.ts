import { failIfAny, failWrongType, unknownName } from "@oddsmith/validation";
import type { PageId } from "../book/definition.js";
import { isPageId } from "../book/landmarks.js";
import type { BookOutcome, Engine } from "../engine/engine.js";

/** A page to reach, or any one of several. */
export type Goal = PageId | readonly PageId[];

/** The pages to aim for, which may be none. */
export function goalOf({ pages, wins }: Engine, goal: Goal = wins): readonly string[] {
  const given = [goal].flat();
  if (!given.every(isPageId)) failWrongType(["goal"], "a page or a list of pages", goal);
  const ids = [...new Set(given.map(String))];
  const unknown = ids.filter((id) => !pages.has(id));
  failIfAny(unknown.map((id) => unknownName("unknown_page", ["goal"], "page", id, pages.keys())));
  return ids;
}

/**
 * Whether a turn that entered these pages, and stands on `page`, has reached a goal. A turn that
 * ends in defeat reaches only the defeat page.
 */
export function hasReached(
  goal: readonly string[],
  page: string,
  entered: readonly string[],
  outcome: BookOutcome | null,
): boolean {
  return goal.includes(page) || (outcome !== "defeat" && entered.some((id) => goal.includes(id)));
}
