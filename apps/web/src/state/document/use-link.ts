import { useEffect, useLayoutEffect, useState } from "react";
import { attempt } from "../attempt.js";
import type { KeptDocument } from "./kept-document.js";
import type { DocumentKind } from "./types.js";

const PARAMETER = "setup";

/** Safari refuses more than 100 changes of address in 30 seconds. */
const ADDRESS_DELAY = 350;

/** A document's place in the page's address. */
export interface Link {
  /** Puts the document in the address, and returns that. */
  show(): string;
  /** Why the address that opened the page was not used. It clears on the first edit. */
  readonly error?: string;
}

function linkedJson(): string | null {
  // Once it was edited, what is stored is the newer, as after a reload or going back.
  if (history.state?.isStored) return null;
  return new URLSearchParams(location.hash.replace(/^[^?]*/, "")).get(PARAMETER);
}

function showIn<T extends object>(kept: KeptDocument<T>, kind: DocumentKind<T>): string {
  const query = new URLSearchParams({ [PARAMETER]: JSON.stringify(kind.save(kept.state().value)) });
  history.replaceState(history.state, "", `${location.hash.split("?")[0]}?${query}`);
  return location.href;
}

/** Opens the document that the address holds, and from the first edit keeps the address in step. */
export function useLink<T extends object>(kept: KeptDocument<T>, kind: DocumentKind<T>): Link {
  const [error, setError] = useState<string>();

  useLayoutEffect(() => {
    const json = linkedJson();
    if (json === null) return;
    setError(attempt(() => kept.openLinked(kind.load(JSON.parse(json)))).error);
  }, [kept, kind]);

  useEffect(() => {
    const [page] = location.hash.split("?");
    let shown = kept.state().value;
    let timer: number | undefined;
    const unsubscribe = kept.subscribe(() => {
      const { value, writeError } = kept.state();
      if (value === shown && !writeError) return;
      shown = value;
      setError(undefined);
      const isStored = writeError === undefined;
      if (history.state?.isStored !== isStored) history.replaceState({ isStored }, "");
      clearTimeout(timer);
      timer = window.setTimeout(() => {
        if (location.hash.split("?")[0] === page) showIn(kept, kind);
      }, ADDRESS_DELAY);
    });
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [kept, kind]);

  return { show: () => showIn(kept, kind), error };
}
