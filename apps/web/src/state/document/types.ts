import type { History } from "./history.js";
import type { Version } from "./versions.js";

/** Opens another storage key. One that is damaged is set aside, and counts as absent. */
export type ReadStored = <Part>(key: string, load: (json: unknown) => Part) => Part | undefined;

/** What a page says of its document. */
export interface DocumentKind<T extends object> {
  /** Its key in local storage. */
  readonly key: string;
  example(): T;
  /** What the visitor has under keys that were once used, if anything. */
  migrate?(read: ReadStored): T | undefined;
  /** Checks what was stored, and throws if it is bad. */
  load(json: unknown): T;
  save(value: T): unknown;
  /** Its name in the list of earlier versions. */
  title(value: T): string;
}

export interface DocumentState<T> extends History<T> {
  /** Newest first. */
  readonly versions: readonly Version[];
  /** What was last set aside, until the visitor has seen it. */
  readonly setAside?: Version;
  /** Why that one, if it is damaged, does not open. */
  readonly damage?: string;
  /** Whether this is a link's document. The visitor's own stays stored until it is edited. */
  readonly isLinked: boolean;
  /** Why the browser did not take the last write. */
  readonly writeError?: string;
}
