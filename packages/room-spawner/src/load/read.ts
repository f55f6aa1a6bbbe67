import { type Document, loadDocument } from "@oddsmith/documents";
import { failWrongType } from "@oddsmith/validation";
import type { SpawnTable, TableOptions } from "../table/types.js";
import { openTable } from "./load.js";

/** Loads a table from text. Any text that `resolve` returns is parsed in the same way. */
export function readWith(
  parse: (text: string) => Document,
  text: string,
  options?: TableOptions,
): SpawnTable {
  if (typeof text !== "string") failWrongType(["text"], "text", text);
  return openTable(
    text,
    (source, load) =>
      typeof source === "string" ? loadDocument(parse(source), load) : load(source),
    options,
  );
}
