import { useState } from "react";

interface Entry {
  /** What the field shows while it is typed in. */
  readonly typed: string | undefined;
  readonly isRefused: boolean;
  type(typed: string): void;
  leave(): void;
}

/**
 * Typing in a field that may refuse it. Good text counts at once. Refused text brings back the
 * value from before the typing, since "150" on the way to "1500" was never meant.
 */
export function useEntry<T>(
  value: T,
  parse: (typed: string) => T | undefined,
  onChange: (value: T) => void,
): Entry {
  const [entry, setEntry] = useState<{ typed: string; before: T; isRefused: boolean }>();
  return {
    typed: entry?.typed,
    isRefused: entry?.isRefused ?? false,
    type(typed) {
      const before = entry ? entry.before : value;
      const parsed = parse(typed);
      setEntry({ typed, before, isRefused: parsed === undefined });
      const next = parsed ?? before;
      if (next !== value) onChange(next);
    },
    leave: () => setEntry(undefined),
  };
}
