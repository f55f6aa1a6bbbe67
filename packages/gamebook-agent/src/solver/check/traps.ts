import { offersAt } from "../../rules/offers.js";
import type { Space } from "../space/explore.js";
import { targetsOf } from "../space/links.js";
import { type BookProblem, warning } from "./problem.js";
import { routeFinder } from "./route.js";

/** A set of states that play can enter, and then neither leave nor end in. */
interface Trap {
  /** The one nearest to the start. */
  readonly entry: number;
  readonly code: "dead_end" | "endless_loop";
  readonly pages: readonly string[];
}

const LISTED_PAGES = 8;

/** Dead ends and endless loops. Each is reported once for its page, by its shortest route. */
export function trapProblems(space: Space): BookProblem[] {
  const nearest = new Map<string, Trap>();
  for (const trap of trapsOf(space).sort((a, b) => a.entry - b.entry)) {
    const key = JSON.stringify([trap.code, trap.pages.toSorted()]);
    if (!nearest.has(key)) nearest.set(key, trap);
  }
  if (nearest.size === 0) return [];
  const routeTo = routeFinder(space);
  return [...nearest.values()].map((trap) => {
    const page = space.states.pageOf(trap.entry);
    return {
      ...warning(space.book, trap.code, [page], describeTrap(trap, space)),
      severity: "error",
      route: routeTo(trap.entry),
      ...(trap.code === "endless_loop" && { loop: trap.pages }),
    };
  });
}

function trapsOf(space: Space): Trap[] {
  const { components, states, first } = space;
  const endings = new Set(space.book.endings);
  const traps: Trap[] = [];
  for (let component = 0; component < components.count; component++) {
    const members = components.members(component);
    const isClosed = (state: number): boolean =>
      state < space.explored &&
      targetsOf(space, state).every((target) => components.of[target] === component);
    if (!members.every(isClosed)) continue;
    const ordered = members.toSorted();
    const entry = ordered[0] ?? 0;
    if (endings.has(states.pageOf(entry))) continue;
    const pages = [...new Set(Array.from(ordered, (state) => states.pageOf(state)))];
    const code = first[entry] === first[entry + 1] ? "dead_end" : "endless_loop";
    traps.push({ entry, code, pages });
  }
  return traps;
}

function describeTrap({ entry, code, pages }: Trap, { states, book }: Space): string {
  if (code === "dead_end") {
    const isAllHidden = offersAt(states.positionOf(entry), book).length === 0;
    return `Play can get stuck here, with every choice ${isAllHidden ? "hidden" : "refused"}.`;
  }
  if (pages.length === 1) return "Play can stay on this page forever, with no way out.";
  const more = pages.length > LISTED_PAGES ? ` and ${pages.length - LISTED_PAGES} more` : "";
  const listed = pages.slice(0, LISTED_PAGES).join(", ");
  return `Play can go round pages ${listed}${more} forever, with no way out.`;
}
