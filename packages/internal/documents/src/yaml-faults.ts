// The library says which rule of YAML broke. This says what people usually did to break it.
import { nestingProblem, OddsmithError } from "@oddsmith/validation";
import { type Document, isCollection, isNode, visit, type YAMLError } from "yaml";
import { syntaxError } from "./document.js";

export const TAG_HINT =
  'YAML takes a leading "!" for a tag. Put the value in quotes, or in a formula write "not".';
export const COMMENT_HINT = 'YAML takes " #" for the start of a comment.';

const QUOTE_HINT =
  "Text that starts with a quote must end at its closing quote. Put all of it in the other kind of quotes, or on the next line after >-.";

/** The error for a fault that the library found in a document. */
export function errorFor(
  fault: YAMLError,
  document: Document,
  text: string,
  lineAt: (offset: number) => number,
): Error {
  const { code, message, pos } = fault;
  if (code === "RESOURCE_EXHAUSTION") {
    return new OddsmithError([{ ...nestingProblem(), line: lineAt(pos[0]) }]);
  }
  // An open quote is noticed only where its text ends, which may be many lines on.
  const start = startOfValueBefore(fault, document, text);
  const line = lineAt(start ?? pos[0]);
  const [lineText = "", lineBefore = ""] = text.split("\n", line).reverse();
  const hint =
    hintForLine(lineText) ??
    hintForSign(start === undefined ? undefined : text[start]) ??
    hintForCode(code) ??
    (/\S #\S/.test(`${lineBefore}\n${lineText}`) ? `${COMMENT_HINT} Put such text in quotes.` : "");
  return syntaxError(line, `Not valid YAML: ${message}. ${hint}`.trim());
}

/** The start of the quoted text, brackets or alias that a fault is in or directly follows. */
function startOfValueBefore(
  { code, message, pos: [offset] }: YAMLError,
  document: Document,
  text: string,
): number | undefined {
  const isOpenQuote = code === "MISSING_CHAR" && message.includes("quote");
  if (code !== "UNEXPECTED_TOKEN" && !isOpenQuote) return undefined;
  let found: number | undefined;
  visit(document, (_, node) => {
    if (!isNode(node) || !node.range || (isCollection(node) && !node.flow)) return;
    const [start, end] = node.range;
    const isAdjacent =
      end <= offset && offset - end <= 2 && !text.slice(end, offset).includes("\n");
    if (isAdjacent && /["'{[*]/.test(text[start] ?? "")) found ??= start;
  });
  return found;
}

function hintForLine(lineText: string): string | undefined {
  if (lineText.startsWith("```")) return "Remove the ``` lines around it.";
  if (/(^ *|[:-])\u00a0/.test(lineText)) return "This line has a no-break space. Type a plain one.";
  return /^ *\t/.test(lineText) ? "This line is indented with a tab. Use spaces." : undefined;
}

function hintForSign(sign: string | undefined): string | undefined {
  if (sign === '"' || sign === "'") return QUOTE_HINT;
  return sign && `Put text that starts with ${sign} in quotes.`;
}

function hintForCode(code: YAMLError["code"]): string | undefined {
  switch (code) {
    case "TAG_RESOLVE_FAILED":
      return TAG_HINT;
    case "BAD_SCALAR_START":
      return "Put the text in quotes.";
    case "BLOCK_AS_IMPLICIT_KEY":
    case "BLOCK_IN_FLOW":
      return 'Put text that contains ": " in quotes.';
    case "MULTILINE_IMPLICIT_KEY":
      return "A key needs a colon and then a space.";
    default:
      return undefined;
  }
}
