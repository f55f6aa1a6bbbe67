import { type Accuracy, stopsOf, visitChances } from "@oddsmith/analysis";
import { BUILT_IN_DEFEAT } from "../book/default-rules.js";
import type { Playable } from "../engine/engine.js";
import { BookEngine } from "../rules/book-engine.js";
import { compileText, wordsOf } from "../rules/text.js";
import { exploreAndCheck, type Findings } from "../solver/check/check-book.js";
import type { Subject } from "../solver/model/subject.js";
import { type Multiplier, multipliersOf } from "../solver/multipliers.js";
import { SOLVE_OPTIONS, type SolveOptions, taskOf } from "../solver/options.js";
import type { BookProblem } from "../solver/problem.js";
import { linksOf, type MapLink } from "./links.js";

/** A page on a map. */
export interface MapPage {
  readonly id: string;
  /** A `win` is a page of the goal, and a `stub` is not written yet. */
  readonly kind: "start" | "page" | "ending" | "win" | "defeat" | "stub";
  /** The first words of its text, on one line. */
  readonly excerpt: string;
  /** The chance that random play comes here at least once. */
  readonly chance: number;
}

/** A book as a graph, ready to draw. The accuracy is that of the pages' chances. */
export interface BookMap extends Accuracy {
  readonly title: string | null;
  readonly pages: readonly MapPage[];
  readonly links: readonly MapLink[];
  readonly problems: readonly BookProblem[];
  /** If sampled, what most multiplies the states. */
  readonly multipliers: readonly Multiplier[];
}

const EXCERPT_LENGTH = 56;

/** Maps a book's pages and links, with its problems and each page's chance of a visit. */
export function mapBook(book: Playable, options: SolveOptions = {}): BookMap {
  const task = taskOf(book, options, SOLVE_OPTIONS);
  const { subject, goal } = task;
  const { engine } = subject;
  const findings = exploreAndCheck(task);
  const { space, survey, problems } = findings;
  const { chances, accuracy } = visitChances(space, {
    placeOf: ({ page }) => page,
    passedIn: (pages) => JSON.parse(pages) as string[],
  });
  const links = linksOf(survey);
  const stops = stopKinds(findings);
  const isDrawn = (id: string): boolean =>
    id !== BUILT_IN_DEFEAT ||
    stops.get(id) !== "defeat" ||
    id === survey.first ||
    links.some(({ to }) => to === id);
  const pages = [...engine.pages.keys()].filter(isDrawn).map(
    (id): MapPage => ({
      id,
      kind: goal.includes(id) ? "win" : (stops.get(id) ?? (id === survey.first ? "start" : "page")),
      excerpt: excerptOf(id, subject),
      chance: chances.get(id) ?? 0,
    }),
  );
  const multipliers = space.cutShortBy ? multipliersOf(space, subject) : [];
  return { ...accuracy, title: engine.title, pages, links, problems, multipliers };
}

/** The pages on which play stops: those that a book declares, or else those that play has shown. */
function stopKinds({ space, survey }: Findings): Map<string, MapPage["kind"]> {
  const { engine } = survey.subject;
  const kinds = new Map<string, MapPage["kind"]>();
  if (engine instanceof BookEngine) {
    const { endings, stubs, defeat } = engine.rules.book;
    for (const id of endings) kinds.set(id, id === defeat ? "defeat" : "ending");
    for (const id of stubs) kinds.set(id, "stub");
    return kinds;
  }
  for (const {
    nodes: [node = 0],
    isLoop,
  } of stopsOf(space)) {
    const state = space.stateAt(node);
    const outcome = isLoop ? undefined : survey.outcomeOf(state);
    if (outcome === "ending" || outcome === "defeat" || outcome === "stub")
      kinds.set(state.page, outcome);
  }
  return kinds;
}

function excerptOf(id: string, { engine }: Subject): string {
  const written = engine.pages.get(id)?.text ?? "";
  const text =
    engine instanceof BookEngine
      ? wordsOf(compileText(written, engine.rules.symbols), engine.rules)
      : written;
  const characters = [...text.replace(/\s+/g, " ").trim()];
  if (characters.length <= EXCERPT_LENGTH) return characters.join("");
  const start = characters.slice(0, EXCERPT_LENGTH).join("");
  return `${start.replace(/[,.;:]? \S*$/, "")}…`;
}
