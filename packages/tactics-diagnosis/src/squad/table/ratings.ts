import { describeValue, foldName, own, type Problem } from "@oddsmith/validation";
import { PROBLEM_LIMIT } from "../limits.js";
import { isBlank } from "../positions.js";
import { problemAt } from "./grid.js";
import type { Header } from "./headers.js";
import { type Row, textAt } from "./rows.js";

/** `8`, `8.5`, `8,5`, or `74+3`, where what follows the rating is a bonus or its last change. */
const RATING = /^(-?(?:\d+(?:[.,]\d*)?|[.,]\d+))(?:\s?[+-]\s?\d{1,2})?$/;
const WHOLE_NUMBER = /^\d+$/;

const WORK_RATE_TOP = 3;
// biome-ignore format: one level a line
const WORK_RATES: Readonly<Record<string, number>> = {
  low: 1, l: 1, baixo: 1, baixa: 1,
  medium: 2, med: 2, m: 2, normal: 2, medio: 2, media: 2,
  high: 3, h: 3, alto: 3, alta: 3,
};

/** The numbers of one column. */
export interface Ratings {
  readonly header: Header;
  /** One for each row, and NaN where the cell is empty. */
  readonly values: Float64Array;
  /** The top of the scale, where the column has its own. */
  readonly scale?: number;
}

/** NaN for an empty cell, and nothing for one that is not a rating. */
function readNumber(text: string): number | undefined {
  if (WHOLE_NUMBER.test(text)) return Number(text);
  if (isBlank(text)) return Number.NaN;
  const digits = RATING.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits.replace(",", "."));
}

/** As `readNumber`, for `High` or `High / Low`. */
function readWorkRate(text: string): number | undefined {
  if (isBlank(text) || text === "N/A/ N/A") return Number.NaN;
  const levels = text.split("/").map((word) => own(WORK_RATES, foldName(word)) ?? Number.NaN);
  const mean = levels.reduce((sum, level) => sum + level) / levels.length;
  return Number.isNaN(mean) ? undefined : mean;
}

/** Reads a column of numbers. A work rate may be in words instead. */
export function readRatings(
  rows: readonly Row[],
  header: Header,
  isWorkRate: boolean,
  problems: Problem[],
): Ratings {
  const inWords = isWorkRate && rows.some((row) => readWorkRate(textAt(row, header.index)));
  const read = inWords ? readWorkRate : readNumber;
  const expected = inWords ? 'Low, Medium or High, or two such as "High/Low"' : "a number";
  // A column holds few distinct texts, so each is parsed once.
  const known = new Map<string, number | undefined>();
  const values = new Float64Array(rows.length);
  rows.forEach((row, index) => {
    const cell = row.cells[header.index] ?? "";
    let value = known.get(cell);
    if (value === undefined) {
      value = read(cell.trim());
      known.set(cell, value);
    }
    values[index] = value ?? Number.NaN;
    if (value !== undefined || problems.length >= PROBLEM_LIMIT) return;
    const message = `Expected ${expected}, found ${describeValue(cell.trim())}.`;
    problems.push(problemAt("wrong_type", row.number, message, header));
  });
  return { header, values, scale: inWords ? WORK_RATE_TOP : header.scale };
}
