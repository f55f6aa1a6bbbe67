// What an author's text can hold beside words.

/** `{name}` shows a value, and `{{name}}` shows `{name}`. */
export const PLACEHOLDER: RegExp = /\{(\{[^{}\n]+\})\}|\{([^{}\n]+)\}/g;

/** The name by which a table's rows read its dice. */
export const ROLL = "roll";

export function placeholdersIn(text: string): string[] {
  return [...text.matchAll(PLACEHOLDER)].flatMap(([, , name]) => name ?? []);
}

/** Whether a condition in text is a formula, and no flag. A lone `=` counts, to be corrected. */
export function hasComparison(text: string): boolean {
  return /[<>=]/.test(text);
}
