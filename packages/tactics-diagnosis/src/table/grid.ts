import { describeValue, fail, OddsmithError, type Problem } from "@oddsmith/validation";
import Papa from "papaparse";
import { COLUMN_LIMIT } from "../roster/limits.js";
import { type Dialect, isBlank } from "../roster/positions.js";
import { type Header, readHeader } from "./headers.js";

const DELIMITERS = [",", ";", "\t", "|"];

/** The header is looked for this far down. */
const TITLE_ROWS = 50;
const TITLE_CHARACTERS = 100_000;

/** A table whose header is found. */
export interface Grid {
  /** The text above the header. */
  readonly title: string;
  readonly headers: readonly Header[];
  /** The header's row, from 1. */
  readonly headerRow: number;
  /** The names of positions in the language of the game that exported it. */
  readonly translated?: Dialect;
  /** A column's first cells, less the blank ones, to tell what it holds. */
  sampleOf(header: Header): string[];
  /** Visits each row under the header, the empty ones included. No row is kept. */
  forEachRow(visit: (row: Row) => void): void;
}

export interface Row {
  /** From 1, as a spreadsheet counts. */
  readonly number: number;
  readonly cells: readonly string[];
}

/** A problem in a row, and in one of its cells if a header is given. */
export function problemAt(code: string, row: number, message: string, header?: Header): Problem {
  if (!header) return { code, path: [row], place: `row ${row}`, message };
  const place = `row ${row}, column ${describeValue(header.text)}`;
  return { code, path: [row, header.text], place, message };
}

/** A cell such as `"Tico" Alves` opens with a quote without being quoted, which CSV forbids. */
function quoteNicknames(text: string, delimiter: string): string {
  if (!text.includes('"')) return text;
  const ends = `${delimiter}\\n`;
  const nickname = new RegExp(`"(?<![^${ends}]")[^"${ends}]+" *[^"\\s${ends}][^${ends}]*`, "g");
  return text.replace(nickname, (cell) => `"${cell.replace(/"/g, '""')}"`);
}

/**
 * The header is the row, under any separator, with the most known names. Guessing the separator
 * from the commonest character fails where titles, positions and decimals all hold commas.
 */
function findHeader(text: string, isKnown: (header: Header) => boolean) {
  const top = text.slice(0, TITLE_CHARACTERS);
  const candidates = DELIMITERS.flatMap((delimiter) =>
    Papa.parse<string[]>(quoteNicknames(top, delimiter), {
      delimiter,
      preview: TITLE_ROWS,
    }).data.map((cells, index, rows) => {
      const headers = cells.map(readHeader);
      const filled = headers.filter(({ key }) => key !== "").length;
      const known = headers.filter(isKnown).length;
      // With nothing known, the first row of several cells is the one to complain about.
      return { delimiter, rows, index, headers, score: known * 3 + Math.min(filled, 2) };
    }),
  );
  return candidates.reduce((best, candidate) => (candidate.score > best.score ? candidate : best));
}

/** Finds the header of a table whose lines end in "\n". */
export function readGrid(text: string, isKnown: (header: Header) => boolean): Grid {
  const { delimiter, rows, index, headers } = findHeader(text, isKnown);
  if (headers.length > COLUMN_LIMIT) fail("limit_exceeded", [], "Has more than 1,000 columns.");
  const headerRow = index + 1;

  const forEachRow = (visit: (row: Row) => void): void => {
    let number = 0;
    const step = ({ data: cells, errors }: Papa.ParseStepResult<string[]>): void => {
      number += 1;
      if (errors.length > 0 && number >= headerRow) {
        const message = "A quote is not closed where its cell ends.";
        throw new OddsmithError([problemAt("syntax_error", number, message)]);
      }
      if (number > headerRow) visit({ number, cells });
    };
    Papa.parse<string[]>(quoteNicknames(text, delimiter), { delimiter, newline: "\n", step });
  };
  const sampleOf = (header: Header): string[] =>
    rows
      .slice(headerRow)
      .map((cells) => cells[header.index]?.trim() ?? "")
      .filter((cell) => !isBlank(cell) && cell !== header.text);
  const title = rows.slice(0, index).flat().join(" ");
  return { title, headers, headerRow, sampleOf, forEachRow };
}
