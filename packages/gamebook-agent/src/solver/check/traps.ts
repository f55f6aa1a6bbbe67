import { stopsOf } from "@oddsmith/analysis";
import type { Space, StoryModel } from "../model/story-model.js";
import { type BookProblem, warning } from "../problem.js";
import type { RouteStep } from "../route.js";

/** A set of states that play can enter, and then neither leave nor end in. */
interface Trap {
  /** The one nearest to the start. */
  readonly entry: number;
  readonly code: "dead_end" | "endless_loop";
  readonly pages: readonly string[];
}

const LISTED_PAGES = 8;

/** Dead ends and endless loops. Each is reported once for its page, by its shortest route. */
export function trapProblems<Event>(
  space: Space<Event>,
  model: StoryModel,
  routeTo: (node: number) => RouteStep[],
): BookProblem[] {
  const { subject } = model;
  const nearest = new Map<string, BookProblem>();
  for (const trap of trapsOf(space, model)) {
    const state = space.stateAt(trap.entry);
    const explained = trap.code === "dead_end" ? subject.engine.explain?.(state) : undefined;
    const key = JSON.stringify([trap.code, [...trap.pages].sort(), explained]);
    if (nearest.has(key)) continue;
    const message = describeTrap(trap, subject.engine.choices(state).length);
    nearest.set(key, {
      ...warning(subject, trap.code, state.page, message),
      ...explained,
      severity: "error",
      route: routeTo(trap.entry),
      ...(trap.code === "endless_loop" && { loop: trap.pages }),
    });
  }
  return [...nearest.values()];
}

function trapsOf<Event>(space: Space<Event>, model: StoryModel): Trap[] {
  return stopsOf(space).flatMap(({ nodes, isLoop }): Trap[] => {
    const [entry = 0] = nodes;
    if (!isLoop && model.outcomeOf(space.stateAt(entry)) !== "dead_end") return [];
    const pages = [...new Set(nodes.map((node) => space.stateAt(node).page))];
    return [{ entry, code: isLoop ? "endless_loop" : "dead_end", pages }];
  });
}

function describeTrap({ code, pages }: Trap, shownChoices: number): string {
  if (code === "dead_end") {
    return `Play can get stuck here, with every choice ${shownChoices === 0 ? "hidden" : "refused"}.`;
  }
  if (pages.length === 1) return "Play can stay on this page forever, with no way out.";
  const more = pages.length > LISTED_PAGES ? ` and ${pages.length - LISTED_PAGES} more` : "";
  const listed = pages.slice(0, LISTED_PAGES).join(", ");
  return `Play can go round pages ${listed}${more} forever, with no way out.`;
}
