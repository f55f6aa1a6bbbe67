import { wrongType } from "@oddsmith/tactic";
import { foldName, own, type Problem } from "@oddsmith/validation";
import { isBlank } from "../positions.js";
import type { Body, Parse } from "./body.js";
import type { Header } from "./headers.js";

/** `8`, `8.5`, `8,5`, or `74+3`, where what follows the rating is a bonus or its last change. */
const RATING = /^(-?(?:\d+(?:[.,]\d*)?|[.,]\d+))(?:\s?[+-]\s?\d{1,2})?$/;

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
  readonly values: readonly number[];
  /** The top of the scale, where the column has its own. */
  readonly scale?: number;
}

/** NaN for an empty cell, and nothing for one that is not a rating. */
function readNumber(text: string): number | undefined {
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
  body: Body,
  header: Header,
  isWorkRate: boolean,
  problems: Problem[],
): Ratings {
  const inWords = isWorkRate && body.textsOf(header).some((text) => readWorkRate(text));
  const read = inWords ? readWorkRate : readNumber;
  const expected = inWords ? 'Low, Medium or High, or two such as "High/Low"' : "a number";
  const parse: Parse<number> = (text, path, found) => {
    const value = read(text);
    if (value === undefined) found.push(wrongType(path, expected, text));
    return value ?? Number.NaN;
  };
  const values = body.parse(header, parse, problems);
  return { header, values, scale: inWords ? WORK_RATE_TOP : header.scale };
}
