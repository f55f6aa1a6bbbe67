import { own } from "@oddsmith/validation";
import type { Book } from "../book/book.js";
import type { Sheet } from "./sheet.js";

/** `{name}` shows a counter, and `{{name}}` shows `{name}`. */
const PLACEHOLDER = /\{(\{[^{}\n]+\})\}|\{([^{}\n]+)\}/g;

export function counterNamesIn(text: string): string[] {
  return [...text.matchAll(PLACEHOLDER)].flatMap(([, , name]) => name ?? []);
}

/** Puts counters' values into a text. In a book with no counters, braces are plain text. */
export function fillIn(text: string, sheet: Sheet, book: Book): string {
  if (book.rules.counters.size === 0 || !text.includes("{")) return text;
  return text.replace(PLACEHOLDER, (whole, escaped: string | undefined, name: string) =>
    String(escaped ?? own(sheet.counters, name) ?? whole),
  );
}
