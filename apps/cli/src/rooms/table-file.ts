import { dirname, isAbsolute, join } from "node:path";
import { classicTable, type SpawnTable } from "@oddsmith/room-spawner";
import { readTable as readJsonTable } from "@oddsmith/room-spawner/json";
import { readTable as readYamlTable } from "@oddsmith/room-spawner/yaml";
import { UsageError } from "../failure.js";
import { readFile, userPath } from "../files.js";

/** The name of the bundled table, as an argument and in `extends`. */
export const CLASSIC = "classic";

/** Reads a table and those that it extends, each named relative to the file that names it. */
export function readTableFile(file: string = CLASSIC, heirs: readonly string[] = []): SpawnTable {
  if (file === CLASSIC) return classicTable;
  const chain = [...heirs, file];
  if (heirs.some((heir) => userPath(heir) === userPath(file))) {
    throw new UsageError(`A cycle: ${chain.join(" extends ")}.`);
  }
  const resolve = (name: string): SpawnTable =>
    readTableFile(name === CLASSIC || isAbsolute(name) ? name : join(dirname(file), name), chain);
  const readTable = /\.jsonc?$/i.test(file) ? readJsonTable : readYamlTable;
  return readFile(file, (text) => readTable(text, { resolve }));
}
