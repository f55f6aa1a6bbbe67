import { useEffect, useState } from "react";
import { attempt } from "./attempt.js";

/** State that survives a reload. */
export interface StoredState<T> {
  readonly value: T;
  /** Sets the value and stores it, unless that would overwrite a damaged one. */
  set(value: T): void;
  /** Stored text that would not open. It stays in storage until the visitor discards it. */
  readonly damaged?: { readonly text: string; readonly error: string };
  discardDamaged(): void;
  /** Why the browser did not take the last value. */
  readonly writeError?: string;
}

type Snapshot<T> = Pick<StoredState<T>, "value" | "damaged" | "writeError">;

function read<T>(key: string, create: () => T, load: (value: unknown) => T): Snapshot<T> {
  const text = attempt(() => localStorage.getItem(key)).value;
  if (typeof text !== "string") return { value: create() };
  const opened = attempt(() => load(JSON.parse(text)));
  if (opened.error === undefined) return { value: opened.value };
  return { value: create(), damaged: { text, error: opened.error } };
}

function write<T>(key: string, value: T): Snapshot<T> {
  const { error } = attempt(() => localStorage.setItem(key, JSON.stringify(value)));
  return { value, writeError: error };
}

/** Keeps JSON under `key`. `create` and `load` must be stable, and `load` throws on bad data. */
export function useStoredState<T>(
  key: string,
  create: () => T,
  load: (value: unknown) => T,
): StoredState<T> {
  const [snapshot, setSnapshot] = useState(() => read(key, create, load));

  // Following other tabs keeps this one from writing stale data over their progress.
  useEffect(() => {
    const follow = (event: StorageEvent): void => {
      if (event.key === key) setSnapshot(read(key, create, load));
    };
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [key, create, load]);

  return {
    ...snapshot,
    set: (value) => setSnapshot(snapshot.damaged ? { ...snapshot, value } : write(key, value)),
    discardDamaged: () => setSnapshot(write(key, snapshot.value)),
  };
}
