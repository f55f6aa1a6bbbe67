import type { Path } from "@oddsmith/validation";

const ITEM_NOUNS = new Map<unknown, string>([
  ["choices", "choice"],
  ["effects", "effect"],
  ["text", "paragraph"],
  ["table", "row"],
  ["redirect", "redirect"],
  ["paths", "path"],
  ["results", "result"],
  ["outcomes", "outcome"],
]);

/** A path into a page as an author would say it: `page 4, choice 2, goto`. */
export function placeOf(path: Path, root: readonly string[]): string | undefined {
  if (root.length > 0 && path[0] === "scenes" && path[2] === "pages" && path.length > 3) {
    return `scene ${path[1]}, ${placeOf(path.slice(3), [])}`;
  }
  const [page, ...keys] = path.slice(root.length);
  if (page === undefined || root.some((key, index) => path[index] !== key)) return undefined;
  const parts = [`page ${page}`];
  for (let index = 0; index < keys.length; index++) {
    const key = keys[index];
    const next = keys[index + 1];
    if (next !== undefined && (ITEM_NOUNS.has(key) || typeof next === "number")) {
      parts.push(`${ITEM_NOUNS.get(key) ?? key} ${typeof next === "number" ? next + 1 : next}`);
      index += 1;
    } else {
      parts.push(String(key));
    }
  }
  return parts.join(", ");
}
