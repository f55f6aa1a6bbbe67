import { loadDocument } from "@oddsmith/documents";
import { readSheet } from "./import/csv/sheet.js";
import { translate } from "./import/csv/translate.js";
import { loadTable } from "./load/load.js";
import type { TableDefinition } from "./table/definition.js";
import type { SpawnTable } from "./table/types.js";

/** Translates the text of a spreadsheet into a definition, to edit or to save. */
export function importTable(text: string): TableDefinition {
  return translate(readSheet(text)).value;
}

/** Reads a table from the text of a spreadsheet. Each problem comes with its row. */
export function readTable(text: string): SpawnTable {
  return loadDocument(translate(readSheet(text)), loadTable);
}
