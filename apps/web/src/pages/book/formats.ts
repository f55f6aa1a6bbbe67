import type { Source } from "./shelf.js";

/** Each is also the subpath of its reader in the package. */
export type BookFormat = "yaml" | "json" | "python" | "ink";

const FORMATS = new Map<string | undefined, BookFormat>([
  ["yaml", "yaml"],
  ["yml", "yaml"],
  ["json", "json"],
  ["py", "python"],
  ["ink", "ink"],
]);

export const FILE_ENDINGS: readonly string[] = [...FORMATS.keys()].map((ending) => `.${ending}`);

/** How a book is written, by the ending of its name. JSON may be what ink compiles to. */
export function formatOf({ name, text }: Source): BookFormat | undefined {
  const format = FORMATS.get(name.toLowerCase().split(".").at(-1));
  return format === "json" && /"inkVersion"\s*:/.test(text) ? "ink" : format;
}
