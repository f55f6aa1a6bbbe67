import { fail } from "@oddsmith/validation";
import { Composer, CST, Lexer, type LineCounter, type ParsedNode, Parser } from "yaml";
import { syntaxError } from "./document.js";
import { errorFor, TAG_HINT } from "./yaml-faults.js";

// The library's trees take up to 600 bytes a token, and 32 for each character in double quotes.
// These limits keep them within a heap of 512 MB.
export const CHARACTER_LIMIT = 5_000_000;
const TOKEN_LIMIT = 600_000;

/** The syntax tree of one YAML document. It throws on the first fault. */
export function parseTree(text: string, lineCounter: LineCounter): ParsedNode | null {
  checkTokens(text);
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  const tokens = untilError(new Parser(lineCounter.addNewLine).parse(text));
  const [document, second] = createComposer().compose(tokens, true, text.length);
  // What follows an unknown tag often fails too, but the tag is the cause.
  const unknownTag = document?.warnings.find(({ code }) => code === "TAG_RESOLVE_FAILED");
  const fault = unknownTag ?? document?.errors[0];
  if (document && fault) throw errorFor(fault, document, text, lineAt);
  if (second) throw syntaxError(lineAt(second.range[0]), "Expected one YAML document, found more.");
  return document?.contents ?? null;
}

/** Refuses too many tokens, and a lone `!`, which is a tag that the library drops with no trace. */
function checkTokens(text: string): void {
  let tokens = 0;
  let offset = 0;
  let previous = "";
  for (const token of new Lexer().lex(text)) {
    if (token === "!" && previous !== CST.SCALAR) {
      throw syntaxError(text.slice(0, offset).split("\n").length, TAG_HINT);
    }
    previous = token;
    // The lexer adds marks that are not in the text.
    if (text.startsWith(token, offset)) offset += token.length;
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

/** Keeps only the first error of each kind. Each takes a kilobyte, and no option limits them. */
function createComposer(): Composer {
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
