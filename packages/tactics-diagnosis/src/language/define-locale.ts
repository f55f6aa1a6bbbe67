import { CELLS, wrongType } from "@oddsmith/tactic";
import { failIfAny, isRecord, own, type Problem } from "@oddsmith/validation";
import english from "../../locales/en.json";
import type { RuleCode } from "../rules/codes.js";
import { problemsOfTag } from "./labels.js";
import type { Locale, Messages } from "./locale.js";
import { missingTranslation } from "./message.js";

/**
 * Rules that a language may leave in English. Each new rule is added here, so that the translation
 * files that games have finished go on loading, while any other missing text is still reported.
 */
const LATER_RULES = [
  "defensive_but_high",
  "defensive_with_attackers",
  "everyone_attacks",
  "nobody_goes_forward",
  "player_unavailable",
  "role_misfit",
  "weak_link",
  "weak_unit",
  "key_player",
  "strong_unit",
  "role_overload",
  "short_build_no_passers",
] as const;

type RequiredCode = Exclude<RuleCode, (typeof LATER_RULES)[number]>;

/** Declares a language, or a built-in one with messages for a game's own rules added. */
export function defineLocale<Code extends string>(
  locale: Locale<RequiredCode> & Locale<Code>,
): Locale<RuleCode | Code> {
  if (!isRecord(locale as unknown)) failIfAny([wrongType([], "a locale", locale)]);
  const later = Object.fromEntries(LATER_RULES.map((code) => [code, english.messages[code]]));
  const messages = isRecord(locale.messages) ? { ...later, ...locale.messages } : locale.messages;
  const codes = Object.keys({ ...english.messages, ...messages });
  failIfAny([
    ...problemsOfTag(locale.tag),
    ...untranslated(locale.cells, CELLS, "cells", isText),
    ...untranslated(locale.sides, ["left", "right"], "sides", isText),
    ...untranslated(
      locale.attributes,
      Object.keys({ ...english.attributes, ...locale.attributes }),
      "attributes",
      isText,
    ),
    ...unlabeled(locale.roles, "roles", isText),
    ...unlabeled(locale.needs, "needs", isText),
    ...unlabeled(locale.fields, "fields", isFieldLabel),
    ...untranslated(messages, codes, "messages", isMessage),
  ]);
  return { ...locale, messages: messages as Messages<RuleCode | Code> };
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

/** Labels may be left out, but those that are given must be sound. */
function unlabeled(labels: unknown, part: string, isSound: (label: unknown) => boolean): Problem[] {
  return labels === undefined ? [] : untranslated(labels, Object.keys(labels ?? {}), part, isSound);
}

function isText(text: unknown): boolean {
  return typeof text === "string" && text !== "";
}

function isFieldLabel(label: unknown): boolean {
  return isRecord(label) && isText(label.name) && Object.values(label.values ?? {}).every(isText);
}

function isMessage(message: unknown): boolean {
  if (!isRecord(message) || !isText(message.title)) return false;
  return isText(message.explanation) || typeof message.explanation === "function";
}
