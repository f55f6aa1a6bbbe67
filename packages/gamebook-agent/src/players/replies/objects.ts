import { foldName } from "@oddsmith/validation";

/** One key and its value, from an object that need not be valid or complete JSON. */
export interface Field {
  /** Without case, accents or separators. */
  readonly key: string;
  /** The keys of the objects around it. */
  readonly parents: readonly string[];
  readonly value: string;
  /** Whether the reply ends inside the value. */
  readonly isCut: boolean;
}

const OBJECT_START = /\{\s*["'“‘]?[\p{L}_][\p{L}\d_ -]{0,40}["'”’]?\s*:/gu;

// A string may lack its closing quote, and a single-quoted one may hold an apostrophe.
const TOKEN =
  /\s*("(?:[^"\\]|\\.)*"?|'(?:[^'\\]|\\.|'(?=\p{L}))*'?|“[^”]*”?|\[[^[\]{}]*\]|[{}[\]:,]|[^{}[\]:,\n]+)/suy;

/** What introduces an object that is shown, and not meant. */
const ILLUSTRATION = /(?:example|exemplo|e\.g\.|(?:not|n't) (?:answer|say|reply))[:,\s]*$/i;

const DEEPEST_FIELD = 4;

/** Replaces each JSON-like object in a text with what `restate` makes of its fields. */
export function replaceObjects(text: string, restate: (fields: Field[]) => string): string {
  let result = "";
  let position = 0;
  for (const { index } of text.matchAll(OBJECT_START)) {
    if (index < position) continue;
    const { tokens, end } = scanObject(text, index);
    const before = text.slice(position, index);
    const isMeant = !ILLUSTRATION.test(before.slice(-40));
    result += before + (isMeant ? restate(fieldsOf(tokens)) : "\n");
    position = end;
  }
  return result + text.slice(position);
}

function scanObject(text: string, start: number): { tokens: string[]; end: number } {
  const scanner = new RegExp(TOKEN);
  scanner.lastIndex = start;
  const tokens: string[] = [];
  let depth = 0;
  for (let match = scanner.exec(text); match; match = scanner.exec(text)) {
    const token = match[0].trim();
    tokens.push(token);
    if (token === "{") depth += 1;
    if (token === "}") depth -= 1;
    if (depth === 0) return { tokens, end: scanner.lastIndex };
  }
  return { tokens, end: text.length };
}

function fieldsOf(tokens: readonly string[]): Field[] {
  const fields: Field[] = [];
  const open: string[] = [];
  tokens.forEach((token, index) => {
    const key = tokens[index - 1] === ":" ? foldName(unquote(tokens[index - 2] ?? "")) : "";
    if (token === "{" || token === "[") open.push(key);
    else if (token === "}" || token === "]") open.pop();
    else if (key !== "" && open.length <= DEEPEST_FIELD) {
      const value = unquote(token) + strayNumberAfter(tokens, index);
      const isCut = index === tokens.length - 1;
      fields.push({ key, parents: open.filter(Boolean), value, isCut });
    }
  });
  return fields;
}

/** The rest of a value such as `1, 2` or `"1" or "2"`, which is not one token. */
function strayNumberAfter(tokens: readonly string[], index: number): string {
  const next = tokens[index + 1] === "," ? index + 2 : index + 1;
  const token = tokens[next] ?? "";
  return /\d/.test(token) && tokens[next + 1] !== ":" ? `, ${token}` : "";
}

function unquote(token: string): string {
  try {
    if (token.startsWith('"')) return JSON.parse(token);
  } catch {
    // It was cut short, or holds a raw line break: dropping the quotes is enough.
  }
  return token.replace(/^["'“‘]|["'”’]$/g, "");
}
