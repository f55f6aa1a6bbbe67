import { type AnalysisOptions, type BookCheck, checkBook } from "@oddsmith/gamebook-agent/solver";
import { EXIT_FAILED } from "../../failure.js";
import type { JsonOption } from "../../options.js";
import { report } from "../../terminal/output.js";
import { withProgress } from "../../terminal/progress.js";
import { green, type Line } from "../../terminal/text.js";
import { counted } from "../../terminal/wording.js";
import { openBookFile, readBookFile } from "../book-file.js";
import { drawProblem } from "./draw-problem.js";

/** `oddsmith book check`. */
export async function check(
  file: string | undefined,
  { json, ...options }: JsonOption & AnalysisOptions,
): Promise<void> {
  const source = await sourceOf(file);
  const result = withProgress((onProgress) => checkBook(source, { ...options, onProgress }));
  report({ json }, result, () => [...result.problems.flatMap(drawProblem), drawSummary(result)]);
  const hasErrors = result.problems.some(({ severity }) => severity === "error");
  if (hasErrors || !result.complete) process.exitCode = EXIT_FAILED;
}

/** A file that cannot be read is bad usage, but what is wrong inside it is the check's to report. */
async function sourceOf(file: string | undefined): Promise<unknown> {
  return file === undefined ? readBookFile(file) : openBookFile(file);
}

function drawSummary({ problems, states, complete }: BookCheck): Line {
  if (problems.length === 0) {
    return [green("No problems"), ` in any play of the book (${counted(states, "state")}).`];
  }
  const errors = problems.filter(({ severity }) => severity === "error").length;
  if (!complete && problems.every(({ code }) => code !== "state_limit")) {
    return `${counted(errors, "error")}. The book must load before play is checked.`;
  }
  const counts = `${counted(errors, "error")} and ${counted(problems.length - errors, "warning")}`;
  const verdict = complete ? "" : " The check did not finish, so it fails.";
  return `${counts}, in ${counted(states, "state")}.${verdict}`;
}
