import { hasOwn, isRecord } from "@oddsmith/validation";
import { isPageId, pageNumbered } from "../book/landmarks.js";
import { pagesRootOf } from "../loading/load-book.js";

/** The fields that hold a name or prose, or a list of them. */
const TEXT_FIELDS = new Set([
  ...["title", "objective", "text", "refusal_text", "id", "set-occupation", "occupation"],
  ...["flag", "flags", "item", "equipment", "weapons", "counter", "spells"],
  ...["skill", "characteristic", "opposed_roll", "scene"],
]);

/** The objects whose keys are the author's own names, so that `skill` there is no field. */
const NAMED_NUMBERS = ["characteristics", "skills"];

/** Whether the keys, from a value outward, lead to a page's id. */
function isPageField([key = "", parent]: readonly string[]): boolean {
  if (parent === undefined) return key === "start" || key === "defeat";
  return key === "goto" || parent === "results" || parent === "outcomes";
}

/** Whether a number or a boolean in a book's YAML stands for the text that was typed. */
export function isText(keys: readonly string[], typed: string): boolean {
  const [key = "", parent = ""] = keys;
  if (NAMED_NUMBERS.includes(parent) && keys[2] !== "pages") return false;
  // A page's id may be a whole number, where that loses nothing of what was typed.
  const isSceneValue = parent === "with" || (key === "start" && keys[2] === "scenes");
  if (isPageField(keys) || isSceneValue) return !/^(0|-?[1-9]\d{0,14})$/.test(typed);
  return TEXT_FIELDS.has(key);
}

/** Points a link that matches no page's id exactly at the page with its number: `7` to `007`. */
export function linkByNumber(book: unknown): void {
  if (!isRecord(book)) return;
  const pages = pagesRootOf(book).length > 0 ? book.pages : book;
  if (!isRecord(pages)) return;
  const find = pageNumbered(pages);
  const visit = (value: unknown, keys: readonly string[]): void => {
    if (Array.isArray(value)) for (const item of value) visit(item, keys);
    for (const [key, child] of isRecord(value) ? Object.entries(value) : []) {
      const childKeys = [key, ...keys];
      if (!isPageId(child)) visit(child, childKeys);
      else if (isPageField(childKeys) && !hasOwn(pages, String(child))) {
        Object.assign(value as object, { [key]: find(child) ?? child });
      }
    }
  };
  visit(book, []);
}
