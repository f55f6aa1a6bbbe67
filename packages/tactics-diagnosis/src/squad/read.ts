import { loadDocument, prepareText } from "@oddsmith/documents";
import { parseJson } from "@oddsmith/documents/json";
import { fail } from "@oddsmith/validation";
import { CHARACTER_LIMIT } from "../roster/limits.js";
import type { Squad, SquadOptions } from "../roster/types.js";
import { HTML_START, tableIn } from "../table/html.js";
import { readTable } from "../table/read-table.js";
import { loadSquad } from "./load.js";
import { checkSquadOptions } from "./schema.js";

/** An object, a list of objects or a comment. A title such as `[Draft] Squad` is none of them. */
const JSON_START = /^\s*(?:\{|\[\s*[{\]]|\/[/*])/;

/** Reads a squad from text: our own JSON, or a table with one player a row, as CSV or a web page. */
export function readSquad(text: string, options: SquadOptions = {}): Squad {
  const terms = checkSquadOptions(options);
  const content = prepareText(text, CHARACTER_LIMIT);
  if (content.includes("\0")) {
    fail("wrong_format", [], "Expected CSV or JSON text. Save a workbook as CSV first.");
  }
  if (content.startsWith("{\\rtf")) {
    fail(
      "wrong_format",
      [],
      "This is rich text, as a word processor saves it. Export it again, or save it as plain text.",
    );
  }
  if (HTML_START.test(content)) return readTable(tableIn(content), options, terms);
  if (!JSON_START.test(content)) return readTable(content, options, terms);
  if (options.columns) fail("wrong_format", ["columns"], "A column map needs a table, not JSON.");
  return loadDocument(parseJson(content, CHARACTER_LIMIT), (value) => loadSquad(value, options));
}
