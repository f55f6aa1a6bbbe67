import { parseYaml } from "@oddsmith/documents/yaml";
import { readWith } from "./load/read.js";
import type { SpawnTable, TableOptions } from "./table/types.js";

const NAME_FIELDS = ["extends", "groups", "replacements", "spawn", "pool"];

/** Whether a value names a table, type, group or pool. `stats` are the game's own. */
function isName(keys: readonly string[]): boolean {
  const [key = "", parent] = keys;
  const isOwnKey =
    keys.includes("stats") || ["spawn", "draw", "vars", "set", "nextRoom"].includes(parent ?? "");
  return !isOwnKey && NAME_FIELDS.includes(key);
}

/** Reads a table from YAML text. Each problem comes with its line. */
export function readTable(text: string, options?: TableOptions): SpawnTable {
  return readWith((source) => parseYaml(source, isName), text, options);
}
