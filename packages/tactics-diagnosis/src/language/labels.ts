import { type Check, checked } from "@oddsmith/tactic";
import { describeValue, failWrongType, isRecord, own } from "@oddsmith/validation";
import type { Need } from "../ratings/scout.js";
import type { Locale } from "./locale.js";

/** A language's names for the parts of a tactic. What it has no label for is shown by its id. */
export interface Labels {
  role(name: string): string;
  /** A strategy field or a role axis. */
  field(name: string): string;
  /** One of its values, or a slider's band. */
  value(field: string, value: string): string;
  attribute(name: string): string;
  /** What a skipped rule needs. */
  need(need: Need): string;
}

export function checkTag(tag: unknown, check: Check): void {
  const expected = 'a language tag such as "pt-BR"';
  if (!check.isText(tag, expected)) return;
  try {
    Intl.NumberFormat.supportedLocalesOf(tag);
  } catch {
    check.report("invalid_value", `Expected ${expected}, found ${describeValue(tag)}.`);
  }
}

function assertLocale(locale: Locale<never>): void {
  const parts = [locale?.messages, locale?.cells, locale?.sides, locale?.attributes];
  const expected = "a locale, such as `en` from @oddsmith/tactics-diagnosis/en";
  if (!parts.every(isRecord)) failWrongType(["locale"], expected, locale);
  checked(["tag"], (check) => checkTag(locale.tag, check));
}

export function capitalize(text: string, tag: string): string {
  return text.replace(/^\p{Ll}/u, (letter) => letter.toLocaleUpperCase(tag));
}

/** The labels that an editor needs, in a language. */
export function labelsOf(locale: Locale<never>): Labels {
  assertLocale(locale);
  const { tag, attributes, roles = {}, fields = {}, needs = {} } = locale;
  const words = (id: string): string => String(id).replace(/_/g, " ");
  const heading = (id: string): string => capitalize(words(id), tag);
  const field = (name: string): string => own(fields, name)?.name ?? heading(name);
  const attribute = (name: string): string => own(attributes, name) ?? words(name);
  return {
    role: (name) => own(roles, name) ?? heading(name),
    field,
    value: (name, value) => own(own(fields, name)?.values ?? {}, value) ?? heading(value),
    attribute,
    need(need) {
      const fieldName = /^strategy\.(.*)$/s.exec(need)?.[1];
      return fieldName === undefined ? (own(needs, need) ?? attribute(need)) : field(fieldName);
    },
  };
}
