import { loadDocument } from "@oddsmith/documents";
import { parseJson } from "@oddsmith/documents/json";
import { wrongType } from "@oddsmith/tactic";
import { fail, failIfAny } from "@oddsmith/validation";
import { validate } from "@oddsmith/validation/schema";
import { CHARACTER_LIMIT } from "./limits.js";
import { loadSquad } from "./load.js";
import { optionsSchema } from "./schema.js";
import { readTable } from "./table/read-table.js";
import type { Squad, SquadOptions } from "./types.js";

/** An object, a list of objects or a comment. A title such as `[Draft] Squad` is none of them. */
const JSON_START = /^\s*(?:\{|\[\s*[{\]]|\/[/*])/;

/** Reads a squad from text: our own JSON, or a CSV table with one player a row. */
export function readSquad(text: string, options: SquadOptions = {}): Squad {
  const checked = validate(optionsSchema(), options);
  if (typeof text !== "string") failIfAny([wrongType([], "the text of a squad file", text)]);
  if (text.length > CHARACTER_LIMIT) {
    fail("limit_exceeded", [], "Longer than 50,000,000 characters.");
  }
  if (text.trim() === "") fail("empty_input", [], "It is empty.");
  if (text.includes("\0")) {
    fail("wrong_format", [], "Expected CSV or JSON text. Save a workbook as CSV first.");
  }
  if (!JSON_START.test(text)) return readTable(text, checked);
  if (checked.columns) fail("wrong_format", ["columns"], "A column map needs a table, not JSON.");
  return loadDocument(parseJson(text, CHARACTER_LIMIT), (value) => loadSquad(value, checked));
}
