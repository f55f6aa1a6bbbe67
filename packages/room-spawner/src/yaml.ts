import { parseYaml } from "@oddsmith/documents/yaml";
import { readWith } from "./table/read.js";
import type { SpawnTable, TableOptions } from "./table/types.js";

/** Reads a table from YAML text. Each problem comes with its line. */
export function readTable(text: string, options?: TableOptions): SpawnTable {
  return readWith(parseYaml, text, options);
}
