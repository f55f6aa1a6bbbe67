import { ATTRIBUTES, type Attribute, CELLS, type Cell, wrongType } from "@oddsmith/tactic";
import { failIfAny, isRecord, own, type Path, type Problem } from "@oddsmith/validation";
import type { Evidence } from "../engine/insight.js";
import type { Side } from "../engine/team.js";
import type { RuleCode } from "../rules/codes.js";
import { RULES } from "../rules/index.js";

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
  /** The language's word for `side`. */
  readonly flank: string;
  /** Picks the first text if `who` is one person, and otherwise the second. */
  readonly verb: (one: string, many: string) => string;
}

/** What to say for one rule. */
export interface Message {
  readonly title: string;
  readonly explanation: string | ((wording: Wording) => string);
}

/** A message for each of these codes. */
export type Messages<Code extends string = RuleCode> = Readonly<Record<Code, Message>>;

/** A language. It is complete by type: one that lacks a message does not compile. */
export interface Locale<Code extends string = RuleCode> {
  /** A BCP 47 tag, such as `pt-BR`. It sets how lists are joined. */
  readonly tag: string;
  /** What to call whoever plays in each cell, as the subject of a sentence. */
  readonly cells: Readonly<Record<Cell, string>>;
  readonly sides: Readonly<Record<Side, string>>;
  readonly attributes: Readonly<Record<Attribute, string>>;
  readonly messages: Messages<Code>;
}

/** Declares a language, or a built-in one with messages for a team's own rules added. */
export function defineLocale<Code extends string>(
  locale: Locale & Locale<Code>,
): Locale<RuleCode | Code> {
  if (!isRecord(locale as unknown)) failIfAny([wrongType([], "a locale", locale)]);
  failIfAny([
    ...problemsOfTag(locale.tag),
    ...untranslated(locale.cells, CELLS, "cells", isText),
    ...untranslated(locale.sides, ["left", "right"], "sides", isText),
    ...untranslated(locale.attributes, ATTRIBUTES, "attributes", isText),
    ...untranslated(
      locale.messages,
      Object.keys({ ...RULES, ...locale.messages }),
      "messages",
      isMessage,
    ),
  ]);
  return locale as Locale<RuleCode | Code>;
}

function problemsOfTag(tag: unknown): Problem[] {
  const problem = wrongType(["tag"], 'a language tag such as "pt-BR"', tag);
  if (typeof tag !== "string") return [problem];
  try {
    Intl.getCanonicalLocales(tag);
    return [];
  } catch {
    return [{ ...problem, code: "invalid_value" }];
  }
}

export function missingTranslation(path: Path): Problem {
  return { code: "missing_translation", path, message: "This language has no text for it." };
}

function untranslated(
  texts: unknown,
  keys: readonly string[],
  part: string,
  isSound: (text: unknown) => boolean,
): Problem[] {
  if (!isRecord(texts)) return [wrongType([part], "an object", texts)];
  const lacking = keys.filter((key) => !isSound(own(texts, key)));
  return lacking.map((key) => missingTranslation([part, key]));
}

function isText(text: unknown): boolean {
  return typeof text === "string" && text !== "";
}

function isMessage(message: unknown): boolean {
  if (!isRecord(message) || !isText(message.title)) return false;
  return isText(message.explanation) || typeof message.explanation === "function";
}
