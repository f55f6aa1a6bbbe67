import { useSyncExternalStore } from "react";
import { attempt } from "./attempt.js";

/** A site-wide choice that follows the browser until the visitor changes it. */
export interface Preference<T> {
  use(): T;
  get(): T;
  set(value: T): void;
}

/** A preference among `values`, remembered under `key` where the browser allows storage. */
export function createPreference<T extends string>(
  key: string,
  values: readonly T[],
  browserDefault: T,
): Preference<T> {
  const stored = attempt(() => localStorage.getItem(key)).value;
  let current = values.find((value) => value === stored) ?? browserDefault;
  const listeners = new Set<() => void>();
  const subscribe = (listener: () => void) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };
  return {
    use: () => useSyncExternalStore(subscribe, () => current),
    get: () => current,
    set(value) {
      current = value;
      attempt(() => localStorage.setItem(key, value));
      for (const listener of listeners) listener();
    },
  };
}
