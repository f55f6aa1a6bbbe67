// A loaded book is plain data, but for its maps. In JSON each becomes a tagged list.
import type { Book } from "@oddsmith/gamebook-agent";

const MAP = "\0Map";

/** JSON that can stand in a script element: with no "<", no text of the author's can close it. */
export function packBook(book: Book): string {
  const json = JSON.stringify(book, (_, value) => (value instanceof Map ? [MAP, ...value] : value));
  return json.replaceAll("<", "\\u003c");
}

export function unpackBook(json: string): Book {
  return JSON.parse(json, (_, value) =>
    Array.isArray(value) && value[0] === MAP ? new Map(value.slice(1)) : value,
  );
}
