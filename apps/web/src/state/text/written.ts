import { fail, withCommas } from "@oddsmith/validation";
import { type LineProblem, problemsOf } from "./problems.js";

/** A definition that the visitor writes as text. */
export interface Written<T> {
  /** The last text that loaded, and what it gave. */
  readonly text: string;
  readonly value: T;
  /** The editor's text, while it does not load. */
  readonly draft?: { readonly text: string; readonly problems: readonly LineProblem[] };
}

/** Loads a text, and throws its problems. */
export type Read<T> = (text: string) => T;

/** Each edit reads the text again on the page's own thread. */
const CHARACTER_LIMIT = 100_000;

function checkLength(text: string): void {
  if (text.length <= CHARACTER_LIMIT) return;
  const limit = withCommas(CHARACTER_LIMIT);
  fail("limit_exceeded", [], `Longer than ${limit} characters. The command line takes more.`);
}

/** Throws if the text does not load. */
export function written<T>(text: string, read: Read<T>): Written<T> {
  checkLength(text);
  return { text, value: read(text) };
}

/** Takes any text. One that does not load is kept as the draft. */
export function typed<T>(old: Written<T>, text: string, read: Read<T>): Written<T> {
  try {
    return written(text, read);
  } catch (error) {
    return { ...old, draft: { text, problems: problemsOf(error) } };
  }
}

/** What the editor shows. */
export function latestText({ text, draft }: Written<unknown>): string {
  return draft?.text ?? text;
}

/** The part that is stored, and that a link holds. */
export interface StoredText {
  readonly text: string;
  readonly draft?: string;
}

export function storedText({ text, draft }: Written<unknown>): StoredText {
  return { text, draft: draft?.text };
}

/** What was stored or linked opens at any length. */
export function restored<T>({ text, draft }: StoredText, read: Read<T>): Written<T> {
  const loaded = { text, value: read(text) };
  return draft === undefined ? loaded : typed(loaded, draft, read);
}
