import type { TableDefinition } from "@oddsmith/room-spawner";
import { Document, isMap, visit } from "yaml";
import { UsageError } from "../failure.js";
import { holdNewFile, readFile, writeFile, writeJsonFile } from "../files.js";
import type { JsonOption } from "../options.js";
import { report } from "../terminal/output.js";
import { counted } from "../terminal/wording.js";
import { importerOf } from "./table-file.js";

/** `oddsmith rooms import`. */
export function importTable(file: string, flags: JsonOption & { readonly out?: string }): void {
  const { out } = flags;
  const definition = readFile(file, (text) => {
    const importer = importerOf(file, text);
    if (!importer)
      throw new UsageError(`${file}: Expected a Minecraft loot table, or a .csv file.`);
    // What would not load is refused now, before anything is written.
    importer.read();
    return importer.translate();
  });
  if (out === undefined) {
    report(flags, definition, () => toYaml(definition).trimEnd().split("\n"));
    return;
  }
  if (/\.[ct]sv$/i.test(out))
    throw new UsageError(`${out}: Expected a name for a YAML or JSON file.`);
  holdNewFile(out);
  if (/\.jsonc?$/i.test(out)) writeJsonFile(out, definition);
  else writeFile(out, toYaml(definition));
  const { types = {}, pools } = definition;
  const size = `${counted(Object.keys(types).length, "type")} and ${counted(Object.keys(pools ?? {}).length, "pool")}`;
  report(flags, definition, () => [`Wrote ${out}, with ${size}.`]);
}

/** Each type and each entry is on one line. */
function toYaml(definition: TableDefinition): string {
  const document = new Document(definition, { aliasDuplicateObjects: false });
  const types = document.get("types");
  visit(document, {
    Map(key, map, ancestors) {
      if (typeof key === "number" || (isMap(types) && ancestors.includes(types))) map.flow = true;
    },
  });
  return document.toString({ lineWidth: 0 });
}
