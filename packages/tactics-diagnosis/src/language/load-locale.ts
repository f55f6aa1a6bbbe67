import { type Check, checked } from "@oddsmith/tactic";
import { own } from "@oddsmith/validation";
import type { IntlMessageFormat } from "intl-messageformat";
import english from "../../locales/en.json";
import type { RuleCode } from "../rules/codes.js";
import { defineLocale } from "./define-locale.js";
import type { Locale, Message } from "./locale.js";
import { parseMessage } from "./message.js";

const KEYS = ["tag", "cells", "sides", "attributes", "roles", "fields", "needs", "messages"];

/** What every message may use. A rule's own figures come on top. */
const ARGUMENTS = [
  "who",
  "aside",
  "cells",
  "attributes",
  "roles",
  "flank",
  "side",
  "people",
  "players",
];

/** The parser's type of element for plain text. */
const LITERAL = 0;

/** The arguments that a message names, in every branch. */
function argumentsIn(elements: ReturnType<IntlMessageFormat["getAst"]>): string[] {
  return elements.flatMap((element) => {
    if (element.type === LITERAL || !("value" in element)) return [];
    const branches = "options" in element ? Object.values(element.options) : [];
    return [element.value, ...branches.flatMap(({ value }) => argumentsIn(value))];
  });
}

function checkExplanation(code: string, text: string, tag: string, check: Check): void {
  let used: string[];
  try {
    used = argumentsIn(parseMessage(text, tag).getAst());
  } catch (error) {
    const cause = (error as Error).message.toLowerCase().replace(/_/g, " ");
    check.report("syntax_error", `Not an ICU message: ${cause}.`);
    return;
  }
  // The figures of a game's own rule are not known until it runs.
  const model = own(english.messages, code);
  if (!model) return;
  const known = [...ARGUMENTS, ...argumentsIn(parseMessage(model.explanation, "en").getAst())];
  for (const name of used) {
    if (!known.includes(name)) check.unknownName("unknown_value", "argument", name, new Set(known));
  }
}

/**
 * Checks a translator's parsed JSON. Where `defineLocale` takes text that is no ICU message as
 * plain, this refuses it, so that a slip is caught before a player sees it.
 */
export function loadLocale<Code extends string = never>(value: unknown): Locale<RuleCode | Code> {
  const locale = defineLocale(value as Locale<RuleCode | Code>);
  checked([], (check) => {
    check.hasKeys(locale, KEYS);
    for (const [code, { title, explanation }] of Object.entries<Message>(locale.messages)) {
      const message = check.at("messages").at(code);
      if (/\{\s*\w+\s*[,}]/.test(title)) {
        const rule = "A title is plain text. Only an explanation takes arguments.";
        message.at("title").report("syntax_error", rule);
      }
      if (typeof explanation !== "string") continue;
      checkExplanation(code, explanation, locale.tag, message.at("explanation"));
    }
  });
  return locale;
}
