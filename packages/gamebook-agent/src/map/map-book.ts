import {
  type Accuracy,
  forEachTransition,
  PREDICTION_OPTIONS,
  type PredictionOptions,
  ROOT,
  visitChances,
} from "@oddsmith/analysis";
import type { Book, Page } from "../book/book.js";
import { BUILT_IN_DEFEAT } from "../book/default-rules.js";
import { assertLoaded } from "../book/loaded.js";
import { fillIn } from "../rules/text.js";
import { exploreAndCheck } from "../solver/check/check-book.js";
import type { BookProblem } from "../solver/check/problem.js";
import { settingsFor } from "../solver/options.js";
import { destinationsOf, movesOf } from "../solver/space/links.js";
import type { Space } from "../solver/space/space.js";

/** A page on a map. */
export interface MapPage {
  readonly id: string;
  readonly kind: "start" | "page" | "ending" | "win" | "defeat";
  /** The first words of its text, on one line. */
  readonly excerpt: string;
  /** The chance that random play comes here at least once. */
  readonly chance: number;
}

/** A way from one page to another. */
export interface MapLink {
  readonly from: string;
  readonly to: string;
  /** `roll` if only dice lead there, and `damage` if only reaching 4 damage does. */
  readonly kind: "choice" | "roll" | "damage";
  /** The labels of the choices that lead there. */
  readonly labels: readonly string[];
}

/** A book as a graph, ready to draw. The accuracy is that of the pages' chances. */
export interface BookMap extends Accuracy {
  readonly title: string | null;
  readonly pages: readonly MapPage[];
  readonly links: readonly MapLink[];
  readonly problems: readonly BookProblem[];
}

const EXCERPT_LENGTH = 56;

/** Maps a book's pages and links, with its problems and each page's chance of a visit. */
export function mapBook(book: Book, options: PredictionOptions = {}): BookMap {
  assertLoaded(book);
  const settings = settingsFor(book, options, PREDICTION_OPTIONS);
  const { space, problems } = exploreAndCheck(book, settings);
  const { chances, accuracy } = visitChances(space, {
    placeOf: ({ page }) => page,
    passedIn: (page) => [page],
  });
  const deadly = deadlyPages(space);
  const links = space.links.pages.flatMap((page) => linksFrom(page, book, deadly));
  const isDrawn = ({ id }: Page): boolean =>
    id !== BUILT_IN_DEFEAT || id === book.start || links.some(({ to }) => to === id);
  const pages = space.links.pages.filter(isDrawn).map((page) => ({
    id: page.id,
    kind: kindOf(page, book),
    excerpt: excerptOf(page, book),
    chance: chances.get(page.id) ?? 0,
  }));
  return { ...accuracy, title: book.title, pages, links, problems };
}

function kindOf({ id, choices }: Page, book: Book): MapPage["kind"] {
  if (id === book.defeat) return "defeat";
  if (choices.length === 0) return book.pages.get(id)?.win ? "win" : "ending";
  return id === book.start ? "start" : "page";
}

function excerptOf({ paragraphs }: Page, book: Book): string {
  const first = paragraphs.find(({ show_if }) => show_if === undefined) ?? paragraphs[0];
  const text = fillIn(first?.text ?? "", book.rules.sheet, book);
  const characters = [...text.replace(/\s+/g, " ").trim()];
  if (characters.length <= EXCERPT_LENGTH) return characters.join("");
  const start = characters.slice(0, EXCERPT_LENGTH).join("");
  return `${start.replace(/[,.;:]? \S*$/, "")}…`;
}

function linksFrom(page: Page, { defeat }: Book, deadly: ReadonlySet<string>): MapLink[] {
  const links = new Map<string, MapLink>();
  for (const move of page.choices.flatMap(movesOf)) {
    for (const to of new Set(destinationsOf(move))) {
      const { kind, labels = [] } = links.get(to) ?? {};
      links.set(to, {
        from: page.id,
        to,
        kind: move.roll && kind !== "choice" ? "roll" : "choice",
        labels: [...new Set([...labels, move.label])],
      });
    }
  }
  if (!links.has(defeat) && deadly.has(page.id)) {
    links.set(defeat, { from: page.id, to: defeat, kind: "damage", labels: [] });
  }
  return [...links.values()];
}

/** The pages on which damage can come to 4, by a choice there or by the page's own effects. */
function deadlyPages(space: Space): Set<string> {
  const pages = new Set<string>();
  const pageAt = (node: number): string => space.stateAt(node).page;
  forEachTransition<string>(space, (from, to, fatalPage) => {
    if (fatalPage !== undefined) pages.add(fatalPage);
    else if (from !== ROOT && pageAt(to) === space.book.defeat) pages.add(pageAt(from));
  });
  return pages;
}
