import { readFileSync } from "node:fs";
import { readBook } from "../../src/ink/index.js";
import { checkBook, solveBook } from "../../src/solver/index.js";

export const FERRY = readFileSync(new URL("../fixtures/ferry.ink", import.meta.url), "utf8");

export const fixture = (name, options) =>
  readBook(readFileSync(new URL(`../fixtures/${name}.ink`, import.meta.url), "utf8"), options);

/** Two endings, for a story to divert to. */
export const ENDS = "\n== won\nWon. # win\n-> END\n== lost\nLost.\n-> END\n";

export const solve = (text, options, reading) => solveBook(readBook(text, reading), options);

/** The exact chance of the goal in random play. */
export function chanceIn(text, options, reading) {
  const { method, randomPlay, faults } = solve(text, options, reading);
  if (method !== "exact" || faults.length > 0) throw new Error(JSON.stringify({ method, faults }));
  return randomPlay.chance;
}

export const problemsIn = (text, options) => checkBook(() => readBook(text, options)).problems;
