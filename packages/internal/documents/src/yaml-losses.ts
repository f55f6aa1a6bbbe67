// Some text is valid YAML that drops a part of what was typed. Each function here names such a loss.
import { describeValue } from "@oddsmith/validation";
import { isScalar, type ParsedNode, type Scalar, type YAMLMap } from "yaml";
import { COMMENT_HINT } from "./yaml-faults.js";

/** A comment one space after its value. With more spaces, it is surely meant as a comment. */
const CLOSE_COMMENT = / ?#(.*)/y;
const SENTENCE_END = /[.!?…。]["'”’»)]?$/;
const WORDS = /^(?:\p{Lu}|\p{L}+ )[\p{L}\p{M} ,.'’!?-]*$/u;

/**
 * Names a `#` that seems to be part of the text before it. Nothing can tell for sure, so a comment
 * in the usual form, or after a number or a formula, is left alone. `isText` says whether the field
 * is known to hold a name or prose.
 */
export function lossToComment(
  { type, value, range }: Scalar,
  text: string,
  isText: () => boolean,
): string | undefined {
  CLOSE_COMMENT.lastIndex = range?.[1] ?? 0;
  const rest = type === "PLAIN" ? CLOSE_COMMENT.exec(text)?.[1]?.trimEnd() : undefined;
  if (rest === undefined) return undefined;
  const isEmpty = range?.[0] === range?.[1];
  const isLost = isEmpty
    ? /^\S/.test(rest) && (isText() || /^(?:\d|[\da-f]{6}\b)/i.test(rest))
    : typeof value === "string" && continues(value, rest, isText());
  if (!isLost) return undefined;
  const remedy = "Put the text in quotes, or if this is a comment, type two spaces before it.";
  return `${COMMENT_HINT} So ${describeValue(`#${rest}`)} would be lost. ${remedy}`;
}

function continues(before: string, rest: string, isText: boolean): boolean {
  // A chest marked #3
  if (/^\d/.test(rest)) return isText || WORDS.test(before);
  if (!isText || SENTENCE_END.test(before)) return false;
  // Press the # key
  if (!/^\S/.test(rest)) return / (?:the|an?)$/.test(before);
  // Join us in #general
  return before.includes(" ") || SENTENCE_END.test(rest);
}

/** Names an anchor that is really the first word of a text, such as `&mdash;`. */
export function lossToAnchor({ type, anchor = "" }: Scalar): string | undefined {
  if (type !== "PLAIN" || !/;|\.$/.test(anchor)) return undefined;
  return `YAML takes ${describeValue(`&${anchor}`)} for an anchor. Put text that starts with & in quotes.`;
}

/** Names a comma that has split a value inside `{ }`, so that the rest is a key with no value. */
export function lossToComma(
  before: ParsedNode | null | undefined,
  { key, value }: YAMLMap.Parsed["items"][number],
): string | undefined {
  if (value !== null || !isScalar(before) || before.type !== "PLAIN") return undefined;
  // In `{ hp: 3, boss }`, the name is meant as a key.
  const isName = isScalar(key) && /^[\p{L}_][\p{L}\d_]*$/u.test(key.source);
  if (isName && typeof before.value !== "string") return undefined;
  const cause = `Inside { }, the comma after ${describeValue(before.source)} ends the value.`;
  return `${cause} Put a value that holds a comma in quotes.`;
}
