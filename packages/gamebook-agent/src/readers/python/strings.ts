import { describeValue, own } from "@oddsmith/validation";

const LITERAL = /^([a-z]*)("""|'''|"|')(.*)$/is;
const ESCAPE = /\\(x\p{AHex}{2}|u\p{AHex}{4}|U\p{AHex}{8}|[0-7]{1,3}|N\{[^}\n]{1,90}\}|.)/gsu;

const SIMPLE_ESCAPES: Readonly<Record<string, string>> = {
  "\n": "",
  "\\": "\\",
  "'": "'",
  '"': '"',
  a: "\x07",
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
};

/** The names that prose uses. Unicode's whole list would be a megabyte. */
const NAMED_CHARACTERS: Readonly<Record<string, string>> = {
  BULLET: "•",
  "DEGREE SIGN": "°",
  "EM DASH": "—",
  "EN DASH": "–",
  "HORIZONTAL ELLIPSIS": "…",
  "LEFT DOUBLE QUOTATION MARK": "“",
  "LEFT SINGLE QUOTATION MARK": "‘",
  "NO-BREAK SPACE": "\u00a0",
  "POUND SIGN": "£",
  "RIGHT DOUBLE QUOTATION MARK": "”",
  "RIGHT SINGLE QUOTATION MARK": "’",
};

/** The value of one Python string literal. What is wrong with it goes to `report`. */
export function decodeString(literal: string, report: (message: string) => void): string {
  const [, prefix = "", quote = "", rest = ""] = LITERAL.exec(literal) ?? [];
  if (/b/i.test(prefix)) report("Expected text, found bytes. Remove the b before the quote.");
  if (!rest.replace(/\\./gs, "_").endsWith(quote)) report("This string has no closing quote.");
  const body = rest.slice(0, -quote.length);
  if (/r/i.test(prefix)) return body;
  return body.replace(ESCAPE, (sequence, code: string) => {
    const character = decodeEscape(code);
    if (character === undefined) {
      report(`Cannot read the escape ${describeValue(code)}. Type the character itself.`);
    }
    return character ?? sequence;
  });
}

function decodeEscape(code: string): string | undefined {
  if (/^[0-7]/.test(code)) return String.fromCodePoint(Number.parseInt(code, 8));
  if (code.startsWith("N")) return own(NAMED_CHARACTERS, code.slice(2, -1).toUpperCase());
  // Python keeps the backslash of an escape that it does not know.
  if (!/^[xuU]/.test(code)) return own(SIMPLE_ESCAPES, code) ?? `\\${code}`;
  const codePoint = Number.parseInt(code.slice(1), 16);
  return codePoint <= 0x10ffff ? String.fromCodePoint(codePoint) : undefined;
}
