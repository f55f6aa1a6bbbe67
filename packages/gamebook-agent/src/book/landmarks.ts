import { BUILT_IN_DEFEAT } from "./default-rules.js";

/** The ids of the start and defeat pages, as the header gives them or by default. */
export function landmarksOf(
  header: { readonly start?: unknown; readonly defeat?: unknown },
  pages: object,
  hasHeader: boolean,
): { start: string; defeat: string } {
  const firstPage = hasHeader && !Object.hasOwn(pages, "1") ? Object.keys(pages)[0] : undefined;
  const lastResort = !hasHeader && Object.hasOwn(pages, "999") ? "999" : BUILT_IN_DEFEAT;
  return {
    start: isPageId(header.start) ? String(header.start) : (firstPage ?? "1"),
    defeat: isPageId(header.defeat) ? String(header.defeat) : lastResort,
  };
}

export function isPageId(value: unknown): value is string | number {
  return Number.isInteger(value) || (typeof value === "string" && value !== "");
}
