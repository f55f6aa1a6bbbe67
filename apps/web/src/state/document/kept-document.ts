import { attempt } from "../attempt.js";
import { Gesture, type History, redone, undone, withStep } from "./history.js";
import type { DocumentKind, DocumentState } from "./types.js";
import { readItem, type Version, Versions } from "./versions.js";

/** A write blocks the page, so one serves all the edits of this long. */
const WRITE_DELAY = 250;

/**
 * A page's document. It outlives the page, is stored as it changes, and follows other tabs. An edit
 * can be undone, and whatever is replaced whole is set aside before it is written over.
 */
export class KeptDocument<T extends object> {
  readonly #kind: DocumentKind<T>;
  readonly #versions: Versions;
  readonly #gesture = new Gesture();
  readonly #listeners = new Set<() => void>();
  /** Examples and links, which are nobody's work while they are untouched. */
  readonly #untouched = new WeakSet<T>();
  #state = { past: [], future: [], versions: [], isLinked: false } as unknown as DocumentState<T>;
  /** The stored text that the value comes from. */
  #seen: string | null;
  #isUnwritten = false;
  #timer: number | undefined;

  constructor(kind: DocumentKind<T>) {
    this.#kind = kind;
    this.#versions = new Versions(kind.key);
    this.#seen = readItem(kind.key);
    const read = <Part>(key: string, load: (json: unknown) => Part) =>
      this.#parse(readItem(key), load);
    const own = this.#seen === null ? kind.migrate?.(read) : this.#parse(this.#seen, kind.load);
    const value = own ?? kind.example();
    if (!own) this.#untouched.add(value);
    this.#set({ value, versions: this.#versions.list() });

    addEventListener("storage", (event) => this.#follow(event));
    for (const leaving of ["blur", "pagehide", "visibilitychange"]) {
      addEventListener(leaving, () => this.write());
    }
    addEventListener("beforeunload", (event) => {
      this.write();
      if (this.#state.writeError) event.preventDefault();
    });
  }

  readonly state = (): DocumentState<T> => this.#state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Makes a step that can be undone. A run of typing, or a drag, is one step. */
  readonly edit = (change: (value: T) => T): void => {
    const value = change(this.#state.value);
    if (value === this.#state.value) return;
    const history = this.#state;
    this.#commit(this.#gesture.continues() ? { ...history, value } : withStep(history, value));
  };

  /** Makes a change that is no step of its own, such as a move in a game. */
  readonly amend = (change: (value: T) => T): void => {
    const value = change(this.#state.value);
    if (value !== this.#state.value) this.#commit({ ...this.#state, value });
  };

  /**
   * Makes a change that follows from the document itself. It is stored only with the next edit, or
   * every tab that came to it would write over the one in which the visitor is typing.
   */
  readonly settle = (change: (value: T) => T): void => {
    this.#set({ value: change(this.#state.value) });
  };

  readonly undo = (): void => this.#travel(undone(this.#state));
  readonly redo = (): void => this.#travel(redone(this.#state));

  /** Takes another document, and sets this one aside. */
  readonly open = (value: T): void => {
    this.#setAsideCurrent("replaced");
    this.#travel(withStep(this.#state, value));
  };

  readonly openExample = (value: T = this.#kind.example()): void => {
    this.#untouched.add(value);
    this.open(value);
  };

  /** Shows a link's document in this tab alone. Storage has no part in it until it is edited. */
  openLinked(value: T): void {
    if (this.#textOf(value) === this.#textOf(this.#state.value)) return;
    this.write();
    // Work that is not under the key yet would have no other place to stay.
    if (this.#isUnwritten || this.#seen === null) this.#setAsideCurrent("replaced");
    this.#untouched.add(value);
    this.#isUnwritten = false;
    this.#seen = null;
    this.#set({ ...withStep(this.#state, value), isLinked: readItem(this.#kind.key) !== null });
  }

  /** Goes back from a link's document to the visitor's own. */
  readonly leaveLink = (): void => this.#adopt(readItem(this.#kind.key));

  /** Throws if the version is damaged. */
  readonly restore = ({ text }: Version): void => this.open(this.#kind.load(JSON.parse(text)));

  readonly forget = ({ key }: Version): void => {
    this.#versions.remove(key);
    this.#set({ versions: this.#versions.list(), setAside: undefined });
    this.write();
  };

  readonly dismiss = (): void => this.#set({ setAside: undefined });

  /** Stores what is not stored yet. */
  write(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#isUnwritten) return;
    const text = this.#textOf(this.#state.value);
    const stored = readItem(this.#kind.key);
    if (stored !== this.#seen && stored !== text) {
      this.#setAsideStored(stored, this.#state.isLinked ? "replaced" : "other_tab");
    }
    const { error } = attempt(() => {
      this.#versions.write();
      localStorage.setItem(this.#kind.key, text);
    });
    this.#isUnwritten = error !== undefined;
    this.#seen = this.#isUnwritten ? stored : text;
    this.#set({ writeError: error, isLinked: false });
  }

  #set(changes: Partial<DocumentState<T>>): void {
    this.#state = { ...this.#state, ...changes };
    for (const listener of this.#listeners) listener();
  }

  #commit({ past, value, future }: History<T>): void {
    this.#isUnwritten = true;
    this.#timer ??= window.setTimeout(() => this.write(), WRITE_DELAY);
    this.#set({ past, value, future });
  }

  #travel(history: History<T>): void {
    this.#gesture.end();
    if (history !== this.#state) this.#commit(history);
  }

  #textOf(value: T): string {
    return JSON.stringify(this.#kind.save(value));
  }

  #parse<Part>(text: string | null, load: (json: unknown) => Part): Part | undefined {
    if (text === null) return undefined;
    const { value, error } = attempt(() => load(JSON.parse(text)));
    if (error !== undefined) this.#setAside({ title: "", reason: "damaged", text }, error);
    return value;
  }

  #setAside(version: Omit<Version, "key" | "time">, damage?: string): void {
    const setAside = this.#versions.add(version);
    // If this fails, so does the next write, which says so and overwrites nothing.
    attempt(() => this.#versions.write());
    this.#set({ setAside, damage, versions: this.#versions.list() });
  }

  #setAsideCurrent(reason: Version["reason"]): void {
    const { value } = this.#state;
    if (this.#untouched.has(value)) return;
    this.#setAside({ title: this.#kind.title(value), reason, text: this.#textOf(value) });
  }

  #setAsideStored(text: string | null, reason: Version["reason"]): void {
    const value = this.#parse(text, this.#kind.load);
    if (value && text) this.#setAside({ title: this.#kind.title(value), reason, text });
  }

  #adopt(text: string | null): void {
    this.#seen = text;
    this.#gesture.end();
    const value = this.#parse(text, this.#kind.load);
    this.#set({ ...(value && withStep(this.#state, value)), isLinked: false });
  }

  #follow({ key, oldValue, newValue }: StorageEvent): void {
    if (key !== null && this.#versions.holds(key)) {
      const versions = this.#versions.list();
      const added = versions.find((version) => version.key === key);
      this.#set({ versions, ...(added && { setAside: added, damage: undefined }) });
    }
    // With edits of its own to write, this tab sets the other's aside as it writes them.
    if (key !== this.#kind.key || this.#isUnwritten || this.#state.isLinked) return;
    if (newValue === this.#seen) return;
    if (oldValue === this.#seen) this.#adopt(newValue);
    // Both tabs wrote at once, so neither had seen the other's text. The later write stands.
    else if (readItem(key) === this.#seen) this.#setAsideStored(newValue, "other_tab");
    else {
      this.#setAsideCurrent("other_tab");
      this.#adopt(newValue);
    }
  }
}
