import { foldName } from "@oddsmith/validation";
import { useMemo, useState } from "react";

interface Search<T> {
  readonly search: string;
  setSearch(search: string): void;
  readonly shown: readonly T[];
  /** How many more match. */
  readonly hidden: number;
}

/** The first `limit` items whose names hold what is typed, whatever its case and accents. */
export function useSearch<T extends { readonly name: string }>(
  items: readonly T[],
  limit: number,
): Search<T> {
  const [search, setSearch] = useState("");
  const found = useMemo(() => {
    const typed = foldName(search);
    return typed === "" ? items : items.filter(({ name }) => foldName(name).includes(typed));
  }, [items, search]);
  const shown = found.slice(0, limit);
  return { search, setSearch, shown, hidden: found.length - shown.length };
}
