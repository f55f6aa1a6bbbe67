import { type MemberNode, parse, tokenize, type ValueNode } from "@humanwhocodes/momoa";
import { describeValue, type Path } from "@oddsmith/validation";
import { DocumentBuilder, type Entry } from "./builder.js";
import { type Document, prepareText, syntaxError } from "./document.js";

// People type comments and trailing commas, and neither is ambiguous.
const DIALECT = { mode: "jsonc", allowTrailingCommas: true } as const;

/** Parses JSON, keeping lines and reporting repeated keys, which `JSON.parse` drops in silence. */
export function parseJson(source: string): Document {
  const text = prepareText(source);
  const builder = new DocumentBuilder();
  return builder.finish(toValue(parseTree(text, builder), [], builder));
}

function parseTree(text: string, builder: DocumentBuilder): ValueNode {
  let cutOffset = text.length;
  try {
    cutOffset = checkNesting(text, builder) ?? cutOffset;
    return parse(text, DIALECT).body;
  } catch (error) {
    if (!isParserError(error)) throw error;
    const rest = text.slice(error.offset, error.offset + 20).split(/\r?\n/)[0];
    const cutShort = error.offset >= cutOffset || !rest || /end of input|EOF/i.test(error.message);
    const cause = cutShort
      ? "it ends too soon; a bracket or a quote may be missing"
      : `unexpected ${describeValue(rest)} at column ${error.column}`;
    throw syntaxError(error.line, `Not valid JSON: ${cause}.`);
  }
}

function isParserError(
  error: unknown,
): error is Error & Record<"line" | "column" | "offset", number> {
  return error instanceof Error && "offset" in error;
}

/**
 * The parser recurses, so depth is measured on the flat tokens first. If a bracket is left open,
 * returns the offset of the last token.
 */
function checkNesting(text: string, builder: DocumentBuilder): number | undefined {
  const tokens = tokenize(text, DIALECT);
  let depth = 0;
  for (const { type, loc } of tokens) {
    if (type === "LBrace" || type === "LBracket") builder.enter(depth++, loc.start.line);
    if (type === "RBrace" || type === "RBracket") depth -= 1;
  }
  return depth > 0 ? tokens[tokens.length - 1]?.loc.start.offset : undefined;
}

function toValue(node: ValueNode, path: Path, builder: DocumentBuilder): unknown {
  if (node.type === "Object") {
    const entries = node.members.map((member) => toEntry(member, path, builder));
    return builder.object(path, entries);
  }
  if (node.type === "Array") {
    const items = node.elements.map(({ value }, index) => ({
      value: toValue(value, [...path, index], builder),
      line: value.loc.start.line,
    }));
    return builder.list(items);
  }
  return "value" in node ? node.value : null;
}

function toEntry({ name, value, loc }: MemberNode, path: Path, builder: DocumentBuilder): Entry {
  const key = name.type === "String" ? name.value : name.name;
  return { key, value: toValue(value, [...path, key], builder), line: loc.start.line };
}
