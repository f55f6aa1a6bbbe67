import type { Path, Problem } from "@oddsmith/validation";
import { IntlMessageFormat } from "intl-messageformat";

/** Parses an ICU message, and throws if it is none. Angle brackets are text. */
export function parseMessage(message: string, tag: string): IntlMessageFormat {
  return new IntlMessageFormat(message, tag, undefined, { ignoreTag: true });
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
