import { type Dispatch, type SetStateAction, useEffect, useState } from "react";
import { type Attempt, attempt } from "./attempt.js";
import { useDebounced } from "./use-debounced.js";

const PARAMETER = "setup";

/** Safari refuses more than 100 changes of address in 30 seconds. */
const ADDRESS_DELAY = 350;

/** A setup that lives in the page's address. */
export interface LinkedState<T> {
  readonly value: T;
  readonly set: Dispatch<SetStateAction<T>>;
  /** The address that reproduces `value`. */
  link(): string;
  /** Why the address that opened the page was not used. It clears on the first edit. */
  readonly error?: string;
}

function readLink<T>(example: T, load: (value: unknown) => T): Attempt<T> {
  const query = location.hash.replace(/^[^?]*/, "");
  const json = new URLSearchParams(query).get(PARAMETER);
  return json === null ? { value: example } : attempt(() => load(JSON.parse(json)));
}

function linkTo(value: unknown): string {
  const query = new URLSearchParams({ [PARAMETER]: JSON.stringify(value) });
  return new URL(`${location.hash.split("?")[0]}?${query}`, location.href).href;
}

/** State that a link reproduces. `load` checks what the link holds, and throws if it is bad. */
export function useLinkedState<T>(example: T, load: (value: unknown) => T): LinkedState<T> {
  const [opened] = useState(() => readLink(example, load));
  const initial = opened.value ?? example;
  const [value, set] = useState(initial);
  const settled = useDebounced(value, ADDRESS_DELAY);
  const [isEdited, setEdited] = useState(false);
  if (!isEdited && settled !== initial) setEdited(true);

  useEffect(() => {
    if (isEdited) history.replaceState(null, "", linkTo(settled));
  }, [isEdited, settled]);

  return { value, set, link: () => linkTo(value), error: isEdited ? undefined : opened.error };
}
