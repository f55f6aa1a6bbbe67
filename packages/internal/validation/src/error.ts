import { printableLine } from "./text.js";

/** The keys that lead from the root of an input to one of its values. */
export type Path = readonly (string | number)[];

/** One thing that is wrong with an input. */
export interface Problem {
  /** Stable and snake_case: match on this, never on the message. */
  readonly code: string;
  readonly path: Path;
  /** What was found and what would do. The wording may improve between releases. */
  readonly message: string;
  /** The nearest known name, where an unknown one was given. */
  readonly suggestion?: string;
  /** The path as a person would say it, such as `page 4, choice 2`. */
  readonly place?: string;
  /** The file, where the input was several. */
  readonly file?: string;
  /** The line, from 1, where the input was text. */
  readonly line?: number;
}

/** The message lists this many problems; `problems` holds them all. */
const PROBLEMS_IN_MESSAGE = 100;

/**
 * Bad input, with everything that is wrong with it. Each package has its own copy of this class,
 * so match on `code` where errors from several packages meet.
 */
export class OddsmithError extends Error {
  override readonly name = "OddsmithError";
  /** The code of the first problem. */
  declare readonly code: string;
  /** The path of the first problem. */
  declare readonly path: Path;
  declare readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    const lines = problems.slice(0, PROBLEMS_IN_MESSAGE).map(formatProblem);
    if (problems.length > lines.length) lines.push(`…and ${problems.length - lines.length} more.`);
    super(lines.join("\n"));
    this.code = problems[0]?.code ?? "invalid_value";
    this.path = problems[0]?.path ?? [];
    this.problems = problems;
  }
}

function formatPath(path: Path): string {
  const steps = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${key}`));
  return steps.join("").replace(/^\./, "");
}

function formatProblem({ file, line, path, place = formatPath(path), message }: Problem): string {
  const where = [file, line && `line ${line}`, place].filter(Boolean).join(", ");
  return printableLine(where ? `${where}: ${message}` : message);
}

/** Throws an error with one problem. */
export function fail(code: string, path: Path, message: string): never {
  throw new OddsmithError([{ code, path, message }]);
}

/** Throws all the problems at once, if there are any. */
export function failIfAny(problems: readonly Problem[]): void {
  if (problems.length > 0) throw new OddsmithError(problems);
}

/** Recognizes the error of any package. `instanceof` knows only one package's copy of the class. */
export function isOddsmithError(error: unknown): error is OddsmithError {
  return error instanceof Error && error.name === "OddsmithError";
}
