import { describeValue, printableLine } from "./text.js";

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

/** An error's message lists this many problems, and a validator stops once it has more. */
export const PROBLEM_LIMIT = 100;

/** What comes last in a list of problems that was cut short. */
export const TOO_MANY_PROBLEMS: Problem = {
  code: "limit_exceeded",
  path: [],
  message: "There are more problems than can be listed. Fix these first.",
};

/**
 * Bad input, with what is wrong with it. Each package has its own copy of this class,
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
    // Several lists may have been cut short. The error says so once, at its end.
    const listed = problems.filter(({ message }) => message !== TOO_MANY_PROBLEMS.message);
    const lines = listed.slice(0, PROBLEM_LIMIT).map(formatProblem);
    if (lines.length < problems.length) lines.push(TOO_MANY_PROBLEMS.message);
    super(lines.join("\n"));
    this.problems = listed.length < problems.length ? [...listed, TOO_MANY_PROBLEMS] : problems;
    this.code = listed[0]?.code ?? "invalid_value";
    this.path = listed[0]?.path ?? [];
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

/** The problem of a field that is missing, or of another type than `expected`, such as "text". */
export function wrongType(path: Path, expected: string, found: unknown): Problem {
  if (found === undefined) {
    return { code: "missing_field", path, message: `Missing. Expected ${expected}.` };
  }
  const message = `Expected ${expected}, found ${describeValue(found)}.`;
  return { code: "wrong_type", path, message };
}

/** Adds a problem to a list. Past the limit, it adds one that says so, and then no more. */
export function addProblem(problems: Problem[], problem: Problem): void {
  if (problems.length < PROBLEM_LIMIT) problems.push(problem);
  else if (problems.length === PROBLEM_LIMIT) problems.push(TOO_MANY_PROBLEMS);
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
