import { type Document, loadDocument } from "@oddsmith/documents";
import { openTable } from "./load.js";
import type { SpawnTable, TableOptions } from "./types.js";

/** Loads a table from text. Any text that `resolve` returns is parsed in the same way. */
export function readWith(
  parse: (text: string) => Document,
  text: string,
  options?: TableOptions,
): SpawnTable {
  return openTable(
    text,
    (source, load) =>
      typeof source === "string" ? loadDocument(parse(source), load) : load(source),
    options,
  );
}
