import type { Path, Problem } from "@oddsmith/validation";
import { IntlMessageFormat } from "intl-messageformat";

/** An escaped apostrophe, a quoted brace, or quoted syntax that stands apart from any word. */
const ICU_QUOTING = /''|'[{}]'|(?<![\p{L}\p{M}}])'[{}#][^']*'(?!\p{L})/u;
const QUOTING_OR_APOSTROPHE = new RegExp(`${ICU_QUOTING.source}|'`, "gu");

/** ICU takes any apostrophe before a brace as an opening quote, which would garble `d'{who}`. */
function escapeApostrophes(message: string): string {
  return message.replace(QUOTING_OR_APOSTROPHE, (found) => (found === "'" ? "''" : found));
}

/** Parses an ICU message, and throws if it is none. Angle brackets are text. */
export function parseMessage(message: string, tag: string): IntlMessageFormat {
  return new IntlMessageFormat(escapeApostrophes(message), tag, undefined, { ignoreTag: true });
}

/** Fills in an ICU message. Text that is none, or that asks for what is not given, is plain. */
export function fillMessage(
  message: string,
  tag: string,
  given: Readonly<Record<string, string | number>>,
): string {
  if (!message.includes("{")) return message;
  try {
    return String(parseMessage(message, tag).format(given));
  } catch {
    return message;
  }
}

export function missingTranslation(path: Path): Problem {
  return { code: "missing_translation", path, message: "This language has no text for it." };
}
