import type { Attribute, Cell } from "@oddsmith/tactic";
import type { Evidence } from "../engine/insight.js";
import type { RuleCode } from "../rules/codes.js";
import type { Side } from "../team/team.js";

type Texts = Readonly<Record<string, string>>;

/** An insight's evidence, with its lists already put into a language's words. */
export interface Wording extends Evidence {
  /** The slots' players by name, or their cells where there is none. Empty if there are no slots. */
  readonly who: string;
  /** `who` in brackets after a space, or nothing if there are no slots. */
  readonly aside: string;
  /** The slots' cells, each once, as in `LCB and RCB`. */
  readonly cells: string;
  /** The attributes that were rated, each once. */
  readonly attributes: string;
  /** The slots' roles by their labels, or their cells where a role has no name. */
  readonly roles: string;
  /** The language's word for `side`. */
  readonly flank: string;
  /** Picks the first text if `who` is one person, and otherwise the second. */
  readonly verb: (one: string, many: string) => string;
}

/** What to say for one rule. */
export interface Message {
  readonly title: string;
  /** Text in ICU message syntax, plain text, or a function. */
  readonly explanation: string | ((wording: Wording) => string);
}

/** A message for each of these codes. */
export type Messages<Code extends string = RuleCode> = Readonly<Record<Code, Message>>;

/** A language. Unless an explanation is a function, it is plain JSON. */
export interface Locale<Code extends string = RuleCode> {
  /** A BCP 47 tag, such as `pt-BR`. It sets how lists are joined, and the forms of plurals. */
  readonly tag: string;
  /** What to call whoever plays in each cell, as the subject of a sentence. */
  readonly cells: Readonly<Record<Cell, string>>;
  readonly sides: Readonly<Record<Side, string>>;
  readonly attributes: Readonly<Record<Attribute, string>> & Texts;
  /** The labels of named roles. Here and below, what has none is shown by its id. */
  readonly roles?: Texts;
  /** The labels of strategy fields and role axes, and of their values. */
  readonly fields?: Readonly<Record<string, { readonly name: string; readonly values?: Texts }>>;
  /** Words for what a skipped rule needs, other than attributes and fields. */
  readonly needs?: Texts;
  readonly messages: Messages<Code>;
}
