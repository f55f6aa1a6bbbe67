import { routeFinder, stopsOf } from "@oddsmith/analysis";
import { offersAt } from "../../rules/offers.js";
import type { Space } from "../space/space.js";
import { type BookProblem, warning } from "./problem.js";
import { describeRoute } from "./route.js";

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
  for (const trap of trapsOf(space)) {
    const key = JSON.stringify([trap.code, trap.pages.toSorted()]);
    if (!nearest.has(key)) nearest.set(key, trap);
  }
  if (nearest.size === 0) return [];
  const routeTo = routeFinder(space);
  return [...nearest.values()].map((trap) => {
    const page = space.stateAt(trap.entry).page;
    return {
      ...warning(space.book, trap.code, [page], describeTrap(trap, space)),
      severity: "error",
      route: describeRoute(routeTo(trap.entry), space.book),
      ...(trap.code === "endless_loop" && { loop: trap.pages }),
    };
  });
}

function trapsOf(space: Space): Trap[] {
  const endings = new Set(space.book.endings);
  return stopsOf(space).flatMap(({ nodes, isLoop }): Trap[] => {
    const pages = [...new Set(nodes.map((node) => space.stateAt(node).page))];
    if (pages.some((page) => endings.has(page))) return [];
    return [{ entry: nodes[0] ?? 0, code: isLoop ? "endless_loop" : "dead_end", pages }];
  });
}

function describeTrap({ entry, code, pages }: Trap, { stateAt, book }: Space): string {
  if (code === "dead_end") {
    const isAllHidden = offersAt(stateAt(entry), book).length === 0;
    return `Play can get stuck here, with every choice ${isAllHidden ? "hidden" : "refused"}.`;
  }
  if (pages.length === 1) return "Play can stay on this page forever, with no way out.";
  const more = pages.length > LISTED_PAGES ? ` and ${pages.length - LISTED_PAGES} more` : "";
  const listed = pages.slice(0, LISTED_PAGES).join(", ");
  return `Play can go round pages ${listed}${more} forever, with no way out.`;
}
