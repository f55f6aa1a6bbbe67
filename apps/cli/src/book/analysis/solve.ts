import { type SolveOptions, solveBook } from "@oddsmith/gamebook-agent/solver";
import type { JsonOption } from "../../options.js";
import { report } from "../../terminal/output.js";
import { withProgress } from "../../terminal/progress.js";
import { readBookFile } from "../book-file.js";
import { drawSolution } from "./draw-solution.js";

/** `oddsmith book solve`. */
export async function solve(
  file: string | undefined,
  { json, ...options }: JsonOption & SolveOptions,
): Promise<void> {
  const book = await readBookFile(file);
  const solution = withProgress((onProgress) => solveBook(book, { ...options, onProgress }));
  report({ json }, solution, () => drawSolution(solution, book, book.title ?? file ?? "the book"));
}
