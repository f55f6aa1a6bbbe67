/** Control characters but the newline, and the marks that reorder the text around them. */
const UNPRINTABLE = /[^\P{Cc}\n]|[\u202a-\u202e\u2066-\u2069]/gu;

const LONGEST_QUOTE = 60;

/** Makes users' text safe for a terminal: no escape sequence survives it. */
export function printable(text: string): string {
  return text.replace(/\r\n/g, "\n").replace(/\t/g, " ").replace(UNPRINTABLE, "\ufffd");
}

/** The same, for text that must stay on its line, such as a name. */
export function printableLine(text: string): string {
  return printable(text).replace(/\n/g, " ");
}

/** A whole number as a message gives it: 20,000. Not every engine has `Intl`. */
export function withCommas(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** Names a value for the "found …" part of a message. */
export function describeValue(value: unknown): string {
  if (value === undefined) return "nothing";
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return "a list";
  if (typeof value === "object" && value !== null) return "an object";
  if (typeof value !== "string") return String(value);
  return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
}
