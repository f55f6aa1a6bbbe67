import { type Check, checked } from "@oddsmith/tactic";
import { failWrongType, isRecord, own } from "@oddsmith/validation";
import english from "../../locales/en.json";
import type { RuleCode } from "../rules/codes.js";
import { checkTag } from "./labels.js";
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
  if (!isRecord(locale as unknown)) failWrongType([], "a locale", locale);
  const later = Object.fromEntries(LATER_RULES.map((code) => [code, english.messages[code]]));
  const messages = isRecord(locale.messages) ? { ...later, ...locale.messages } : locale.messages;
  checked([], (check) => {
    checkTag(locale.tag, check.at("tag"));
    checkTexts(locale.cells, english.cells, isText, check.at("cells"));
    checkTexts(locale.sides, english.sides, isText, check.at("sides"));
    checkTexts(locale.attributes, english.attributes, isText, check.at("attributes"));
    const { roles = {}, needs = {}, fields = {} } = locale;
    checkTexts(roles, {}, isText, check.at("roles"));
    checkTexts(needs, {}, isText, check.at("needs"));
    checkTexts(fields, {}, isFieldLabel, check.at("fields"));
    checkTexts(messages, english.messages, isMessage, check.at("messages"));
  });
  return { ...locale, messages: messages as Messages<RuleCode | Code> };
}

/** Every key of `required` must have a valid text, and so must any other key that is given. */
function checkTexts(
  texts: unknown,
  required: object,
  isValid: (text: unknown) => boolean,
  check: Check,
): void {
  if (!check.isObject(texts)) return;
  for (const key of Object.keys({ ...required, ...texts })) {
    if (!isValid(own(texts, key))) check.add(missingTranslation(check.at(key).path));
  }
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
