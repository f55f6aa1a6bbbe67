import {
  fail,
  failWrongType,
  isOddsmithError,
  OddsmithError,
  type Path,
  type Problem,
  withCommas,
} from "@oddsmith/validation";

/** Parsed text that remembers where each of its values stood. */
export interface Document {
  readonly value: unknown;
  /** Faults that did not stop the parse, such as a repeated key. */
  readonly problems: readonly Problem[];
  /** The line of the value at `path`, or of its nearest parent that exists. */
  lineOf(path: Path): number | undefined;
}

/** Refuses empty or oversized text, drops a byte order mark, and makes each line break "\n". */
export function prepareText(text: string, characterLimit: number): string {
  if (typeof text !== "string") failWrongType([], "text", text);
  if (text.length > characterLimit) {
    fail("limit_exceeded", [], `Longer than ${withCommas(characterLimit)} characters.`);
  }
  if (text.trim() === "") fail("empty_input", [], "It is empty.");
  return text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
}

/** The error for text that does not parse. */
export function syntaxError(line: number | undefined, message: string): OddsmithError {
  return new OddsmithError([{ code: "syntax_error", path: [], line, message }]);
}

/** Passes a document's value to `load`, and throws the problems of both with their lines. */
export function loadDocument<T>(document: Document, load: (value: unknown) => T): T {
  let problems = document.problems;
  try {
    const loaded = load(document.value);
    if (problems.length === 0) return loaded;
  } catch (error) {
    if (!isOddsmithError(error)) throw error;
    problems = problems.concat(error.problems);
  }
  const located = problems.map((problem) => ({
    ...problem,
    line: problem.line ?? document.lineOf(problem.path),
  }));
  throw new OddsmithError(located.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)));
}
