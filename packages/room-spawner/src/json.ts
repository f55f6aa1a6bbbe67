import { parseJson } from "@oddsmith/documents/json";
import { readWith } from "./load/read.js";
import type { SpawnTable, TableOptions } from "./table/types.js";

/** Reads a table from JSON text. Each problem comes with its line. */
export function readTable(text: string, options?: TableOptions): SpawnTable {
  return readWith(parseJson, text, options);
}
