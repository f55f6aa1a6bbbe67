import { fail, failIfAny, failWrongType, type Path, unknownName } from "@oddsmith/validation";
import type { PageId } from "../book/definition.js";
import { isPageId } from "../book/landmarks.js";
import { type Engine, outcomeAt, type Position } from "../engine/engine.js";

/** A page to reach, a condition to meet, or in ink a label or a `#tag`. Any one of a list will do. */
export type Goal = PageId | readonly PageId[];

/** The goals to aim for, which may be none, and an engine that can test them and the assertions. */
export function aimedAt<State>(
  engine: Engine<State>,
  given: Goal = engine.wins,
  assertions: readonly string[] = [],
): { engine: Engine<State>; goal: readonly string[] } {
  const list = [given].flat();
  if (!list.every(isPageId)) failWrongType(["goal"], "a page or a list of pages", given);
  const goal = [...new Set(list.map(String))];
  const others = goal.filter((name) => !engine.pages.has(name));
  if (others.length + assertions.length === 0) return { engine, goal };
  if (engine.watching) {
    const conditions = new Map<string, Path>(others.map((text) => [text, ["goal"]]));
    for (const text of assertions) conditions.set(text, ["assert"]);
    return { engine: engine.watching(conditions), goal };
  }
  const { pages } = engine;
  failIfAny(others.map((id) => unknownName("unknown_page", ["goal"], "page", id, pages.keys())));
  return fail("unknown_field", ["assert"], "This story's engine takes no conditions.");
}

/**
 * The goal that a turn has reached, if any, given the pages that it entered and where it stands.
 * A turn that ends in defeat reaches only the defeat page.
 */
export function goalReached(
  engine: Engine,
  goal: readonly string[],
  position: Position<unknown>,
  entered: readonly string[],
): string | undefined {
  if (goal.includes(position.page)) return position.page;
  const met = goal.find((name) => entered.includes(name) || engine.meets?.(name, position));
  return met !== undefined && outcomeAt(engine, position) !== "defeat" ? met : undefined;
}
