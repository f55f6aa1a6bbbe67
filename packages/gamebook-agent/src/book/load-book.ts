import {
  assertBounded,
  failIfAny,
  failWrongType,
  isRecord,
  type Problem,
} from "@oddsmith/validation";
import { dictionary, inspect, type Schema } from "@oddsmith/validation/schema";
import type { Book } from "./book.js";
import { compilePage } from "./compile.js";
import { BUILT_IN_DEFEAT, defaultRules } from "./default-rules.js";
import type { BookDefinition, HeaderDefinition, PageDefinition } from "./definition.js";
import { isPageId, landmarksOf } from "./landmarks.js";
import { placeOf } from "./place.js";
import { referenceProblems } from "./references.js";
import { headerSchema, pageSchema } from "./schema.js";
import { startingSheet } from "./sheet.js";
import { fieldsOf } from "./walk.js";

/** About 50,000 pages. A book of that size, or the list of its faults, fits a heap of 512 MB. */
const VALUE_LIMIT = 500_000;

interface Schemas {
  readonly header: Schema<HeaderDefinition>;
  readonly pages: Schema<Record<string, PageDefinition>>;
}

// Built on first use, so that an app which never loads a book does not bundle them.
let schemas: Schemas | undefined;

function buildSchemas(): Schemas {
  const page = pageSchema();
  return { header: headerSchema(page), pages: dictionary(page) };
}

/** Validates a book written in code. */
export function defineBook(definition: BookDefinition): Book {
  return loadBook(definition);
}

/** Validates a parsed book, with or without a header. It throws all the problems at once. */
export function loadBook(value: unknown): Book {
  if (!isRecord(value)) {
    failWrongType([], "a book: an object of pages", value);
  }
  assertBounded(value, VALUE_LIMIT);
  const { $schema: _, ...content } = value;
  const root = pagesRootOf(content);
  const hasHeader = root.length > 0;

  const { header, problems } = inspectShape(hasHeader ? value : content, hasHeader);
  const all = problems.concat(referenceProblems(hasHeader ? value : { pages: content }, root));
  failIfAny(all.map((problem) => ({ ...problem, place: placeOf(problem.path, root) })));
  return compileBook(header as HeaderDefinition, root);
}

/** The keys that lead to a book's pages: none, unless it has a header. */
export function pagesRootOf(book: unknown): string[] {
  const { pages, title, start } = fieldsOf(book);
  const hasHeader = [pages, title].some((value) => value !== undefined && !isPage(value));
  return hasHeader || isPageId(start) ? ["pages"] : [];
}

/** Tells a page that happens to be named like a header's key from that key. */
function isPage(value: unknown): boolean {
  return isRecord(value) && (typeof value.text === "string" || Array.isArray(value.text));
}

function inspectShape(
  value: unknown,
  hasHeader: boolean,
): { header: HeaderDefinition | undefined; problems: Problem[] } {
  schemas ??= buildSchemas();
  if (hasHeader) {
    const { value: header, problems = [] } = inspect(schemas.header, value);
    return { header, problems };
  }
  const { value: pages, problems = [] } = inspect(schemas.pages, value);
  return { header: pages && { pages }, problems };
}

function compileBook(header: HeaderDefinition, root: readonly string[]): Book {
  const { start, defeat } = landmarksOf(header, header.pages, root.length > 0);
  const pages = new Map(Object.entries(header.pages));
  if (!pages.has(defeat)) pages.set(BUILT_IN_DEFEAT, { text: "You can go no further." });
  const entries = [...pages];
  return {
    title: header.title ?? null,
    id: header.id,
    start,
    defeat,
    endings: entries.filter(([, page]) => !page.choices?.length).map(([id]) => id),
    wins: entries.filter(([, page]) => page.win).map(([id]) => id),
    pages,
    rules: {
      pages: new Map(entries.map(([id, page]) => [id, compilePage(id, page)])),
      sheet: startingSheet(header),
      occupations: new Map(Object.entries(header.occupations ?? defaultRules.occupations)),
      counters: new Map(Object.entries(header.counters ?? {})),
      root,
    },
  };
}
