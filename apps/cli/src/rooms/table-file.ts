import { existsSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { classicTable, type SpawnTable, type TableDefinition } from "@oddsmith/room-spawner";
import * as csv from "@oddsmith/room-spawner/csv";
import { readTable as readJsonTable } from "@oddsmith/room-spawner/json";
import * as minecraft from "@oddsmith/room-spawner/minecraft";
import { readTable as readYamlTable } from "@oddsmith/room-spawner/yaml";
import { UsageError } from "../failure.js";
import { readFile, userPath } from "../files.js";

/** The name of the bundled table, as an argument and in `extends`. */
export const CLASSIC = "classic";

const JSON_FILE = /\.jsonc?$/i;

/** A path in a data pack. The group is the pack's `data` folder. */
const IN_DATA_PACK = /^(.*)[\\/][^\\/]+[\\/]loot_tables?[\\/]/;

/** A file in another program's format. */
interface Foreign {
  read(): SpawnTable;
  translate(): TableDefinition;
}

/** The importer of a spreadsheet or a Minecraft loot table. A table of ours has none. */
export function importerOf(file: string, text: string): Foreign | undefined {
  if (/\.[ct]sv$/i.test(file)) {
    return { read: () => csv.readTable(text), translate: () => csv.importTable(text) };
  }
  if (!JSON_FILE.test(file)) return undefined;
  const data = IN_DATA_PACK.exec(userPath(file))?.[1];
  // Only its folder shows that the game's table for nothing is a loot table.
  const isEmptyLoot = data !== undefined && /^\s*\{\s*\}\s*$/.test(text);
  if (!isEmptyLoot && !minecraft.isLootTable(text)) return undefined;
  const options = { readFile: (path: string) => readInPack(file, data, path) };
  return {
    read: () => minecraft.readTable(text, options),
    translate: () => minecraft.importTable(text, options),
  };
}

function readInPack(table: string, data: string | undefined, path: string): string | undefined {
  if (data === undefined) {
    throw new UsageError(`${table}: It refers to ${path}, so open it from within its data pack.`);
  }
  const file = join(data, path);
  return existsSync(file) ? readFile(file, (text) => text) : undefined;
}

export function readTableFile(file?: string): SpawnTable {
  return openTableFile(file).table;
}

/** Reads a table and those that it extends, each named relative to the file that names it. */
export function openTableFile(
  file: string = CLASSIC,
  heirs: readonly string[] = [],
): { table: SpawnTable; isImported: boolean } {
  if (file === CLASSIC) return { table: classicTable, isImported: false };
  const chain = [...heirs, file];
  if (heirs.some((heir) => userPath(heir) === userPath(file))) {
    throw new UsageError(`A cycle: ${chain.join(" extends ")}.`);
  }
  const resolve = (name: string): SpawnTable =>
    openTableFile(name === CLASSIC || isAbsolute(name) ? name : join(dirname(file), name), chain)
      .table;
  const readTable = JSON_FILE.test(file) ? readJsonTable : readYamlTable;
  return readFile(file, (text) => {
    const importer = importerOf(file, text);
    return {
      table: importer?.read() ?? readTable(text, { resolve }),
      isImported: Boolean(importer),
    };
  });
}
