import {
  type BookCheck,
  type BookProblem,
  checkBook,
  type RouteStep,
} from "@oddsmith/gamebook-agent/solver";
import { EXIT_FAILED } from "../../failure.js";
import { readFile } from "../../files.js";
import type { JsonOption } from "../../options.js";
import { indent, pageWidth, wrap } from "../../terminal/layout.js";
import { report } from "../../terminal/output.js";
import { withProgress } from "../../terminal/progress.js";
import { bold, dim, green, type Line, red, yellow } from "../../terminal/text.js";
import { counted, shortened } from "../../terminal/wording.js";
import { readBookFile, readerFor } from "../book-file.js";

/** `oddsmith book check`. */
export async function check(
  file: string | undefined,
  { json, stateLimit }: JsonOption & { readonly stateLimit?: number },
): Promise<void> {
  const source = await sourceOf(file);
  const result = withProgress((onProgress) => checkBook(source, { stateLimit, onProgress }));
  report({ json }, result, () => [...result.problems.flatMap(drawProblem), drawSummary(result)]);
  if (result.problems.some(({ severity }) => severity === "error")) process.exitCode = EXIT_FAILED;
}

/** A file that cannot be read is bad usage, but what is wrong inside it is the check's to report. */
async function sourceOf(file: string | undefined): Promise<unknown> {
  if (file === undefined) return readBookFile(file);
  const read = await readerFor(file);
  return readFile(file, (text) => () => read(text));
}

function drawProblem(problem: BookProblem): Line[] {
  const { severity, code, line, path, place = path.join("."), message, route = [] } = problem;
  const where = [line && `line ${line}`, place].filter(Boolean).join(", ");
  const color = severity === "error" ? red : yellow;
  return [
    [color(severity), " ", bold(where), where && " ", dim(`[${code}]`)],
    ...indent(wrap(message, pageWidth() - 2)),
    ...(route.length > 0 ? indent([dim("A shortest way there:"), ...route.flatMap(drawStep)]) : []),
    "",
  ];
}

function drawStep({ page, choice, label, luck, roll, next }: RouteStep): Line[] {
  const parts = [
    choice === null ? "the game starts" : `choice ${choice}, "${shortened(label, 40)}"`,
    luck !== null && `Luck comes up ${luck}`,
    roll && `${roll.skill} roll: ${roll.outcome}${roll.level ? ` (level ${roll.level})` : ""}`,
  ];
  const step = `page ${page}: ${parts.filter(Boolean).join(", ")} → ${next}`;
  const [first = "", ...rest] = wrap(step, pageWidth() - 6);
  return indent([first, ...indent(rest)]);
}

function drawSummary({ problems, states }: BookCheck): Line {
  if (problems.length === 0) {
    return [green("No problems"), ` in any play of the book (${counted(states, "state")}).`];
  }
  const errors = problems.filter(({ severity }) => severity === "error").length;
  if (states === 0 && errors > 0) {
    return `${counted(errors, "error")}. The book must load before play is checked.`;
  }
  const counts = `${counted(errors, "error")} and ${counted(problems.length - errors, "warning")}`;
  return `${counts}, in ${counted(states, "state")}.`;
}
