import { fail, nestingProblem, OddsmithError } from "@oddsmith/validation";
import {
  Composer,
  CST,
  Lexer,
  type LineCounter,
  type ParsedNode,
  Parser,
  type YAMLError,
} from "yaml";
import { prepareText, syntaxError } from "./document.js";

// The library's trees take up to 600 bytes a token, and 32 for each character in double quotes.
// These limits keep them within a heap of 512 MB.
const CHARACTER_LIMIT = 5_000_000;
const TOKEN_LIMIT = 600_000;

/** The syntax tree of one YAML document. It throws on the first fault. */
export function parseTree(source: string, lineCounter: LineCounter): ParsedNode | null {
  const text = prepareText(source, CHARACTER_LIMIT);
  assertTokenCount(text);
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  const tokens = untilError(new Parser(lineCounter.addNewLine).parse(text));
  const [document, second] = frugalComposer().compose(tokens, true, text.length);
  const unknownTag = document?.warnings.find(({ code }) => code === "TAG_RESOLVE_FAILED");
  const fault = document?.errors[0] ?? unknownTag;
  if (fault) throw errorFor(fault, lineAt(fault.pos[0]), text);
  if (second) throw syntaxError(lineAt(second.range[0]), "Expected one YAML document, found more.");
  return document?.contents ?? null;
}

function assertTokenCount(text: string): void {
  let tokens = 0;
  for (const token of new Lexer().lex(text)) {
    if (token !== CST.SCALAR && CST.tokenType(token) !== "space") tokens += 1;
    if (tokens > TOKEN_LIMIT) {
      const size = "600,000 keys, values, marks and line breaks";
      fail("limit_exceeded", [], `Holds more than ${size}. JSON may be larger.`);
    }
  }
}

function* untilError(tokens: Iterable<CST.Token>): Generator<CST.Token> {
  for (const token of tokens) {
    yield token;
    if (token.type === "error") return;
  }
}

/** Keeps one fault of each kind. Each takes a kilobyte, and the library has no option for this. */
function frugalComposer(): Composer {
  // The library's own check for repeated keys takes quadratic time; the builder's is linear.
  const composer = new Composer({ uniqueKeys: false });
  const record: (...fault: unknown[]) => void = Reflect.get(composer, "onError");
  const seen = new Set<unknown>();
  Reflect.set(composer, "onError", (place: unknown, code: unknown, ...rest: unknown[]) => {
    if (!seen.has(code)) record(place, code, ...rest);
    seen.add(code);
  });
  return composer;
}

function errorFor({ code, message }: YAMLError, line: number, text: string): Error {
  if (code === "RESOURCE_EXHAUSTION") return new OddsmithError([{ ...nestingProblem(), line }]);
  const hint = hintFor(code, text.split("\n", line)[line - 1] ?? "");
  return syntaxError(line, `Not valid YAML: ${message}. ${hint}`.trim());
}

/** The library says which rule broke. This says what people usually did to break it. */
function hintFor(code: YAMLError["code"], lineText: string): string {
  if (lineText.startsWith("```")) return "Remove the ``` lines around it.";
  if (/(^ *|[:-])\u00a0/.test(lineText)) return "This line has a no-break space. Type a plain one.";
  if (/^ *\t/.test(lineText)) return "This line is indented with a tab. Use spaces.";
  if (code === "BLOCK_AS_IMPLICIT_KEY") return 'Put text that contains ": " in quotes.';
  return code === "MULTILINE_IMPLICIT_KEY" ? "A key needs a colon and then a space." : "";
}
