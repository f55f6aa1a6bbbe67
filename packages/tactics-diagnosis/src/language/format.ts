import { wrongType } from "@oddsmith/tactic";
import { failIfAny, isRecord, OddsmithError, own } from "@oddsmith/validation";
import type { Diagnosis, Evidence, Insight } from "../engine/insight.js";
import type { RuleCode } from "../rules/codes.js";
import { type Locale, missingTranslation, type Wording } from "./locale.js";

/** An insight with its words. They are plain text, and hold players' names as given. */
export interface FormattedInsight<Code extends string = RuleCode> extends Insight<Code> {
  readonly title: string;
  readonly explanation: string;
}

/** A diagnosis whose insights have their words. */
export interface FormattedDiagnosis<Code extends string = RuleCode> extends Diagnosis<Code> {
  readonly conflicts: readonly FormattedInsight<Code>[];
  readonly weaknesses: readonly FormattedInsight<Code>[];
  readonly strengths: readonly FormattedInsight<Code>[];
}

/** Adds a title and an explanation to an insight. */
export function formatInsight<Code extends string>(
  insight: Insight<Code>,
  locale: Locale<NoInfer<Code>>,
): FormattedInsight<Code> {
  return formatterFor(locale)(insight);
}

/** Adds a title and an explanation to every insight. */
export function formatDiagnosis<Code extends string>(
  diagnosis: Diagnosis<Code>,
  locale: Locale<NoInfer<Code>>,
): FormattedDiagnosis<Code> {
  const format = formatterFor(locale);
  return {
    ...diagnosis,
    conflicts: diagnosis.conflicts.map(format),
    weaknesses: diagnosis.weaknesses.map(format),
    strengths: diagnosis.strengths.map(format),
  };
}

function formatterFor<Code extends string>(
  locale: Locale<Code>,
): (insight: Insight<Code>) => FormattedInsight<Code> {
  if (!isRecord(locale?.messages)) {
    const expected = "a locale, such as `en` from @oddsmith/tactics-diagnosis/en";
    failIfAny([wrongType(["locale"], expected, locale)]);
  }
  const lists = new Intl.ListFormat(locale.tag);
  return (insight) => {
    const { code, evidence } = insight;
    const message = own(locale.messages, code);
    if (!message) throw new OddsmithError([missingTranslation(["messages", code])]);
    const { title, explanation } = message;
    if (typeof explanation === "string") return { ...insight, title, explanation };
    const text = explanation(wordingOf(evidence, locale, lists));
    // A name such as "de Jong" keeps its spelling.
    const opensWithName = evidence.players.some(({ name }) => name && text.startsWith(name));
    return { ...insight, title, explanation: opensWithName ? text : capitalize(text, locale.tag) };
  };
}

function capitalize(text: string, tag: string): string {
  return text.replace(/^\p{Ll}/u, (letter) => letter.toLocaleUpperCase(tag));
}

function wordingOf(evidence: Evidence, locale: Locale<never>, lists: Intl.ListFormat): Wording {
  const { slots, players, side } = evidence;
  const seen = new Set<string>();
  const people = slots.flatMap(({ cell, playerId }) => {
    if (playerId === undefined) return locale.cells[cell];
    if (seen.has(playerId)) return [];
    seen.add(playerId);
    return players.find(({ id }) => id === playerId)?.name || locale.cells[cell];
  });
  const rated = players.flatMap(({ ratings }) => ratings.map(({ attribute }) => attribute));
  const who = lists.format(people);
  return {
    ...evidence,
    who,
    aside: who && ` (${who})`,
    cells: lists.format(new Set(slots.map(({ cell }) => cell))),
    attributes: lists.format(new Set(rated.map((attribute) => locale.attributes[attribute]))),
    flank: side ? locale.sides[side] : "",
    verb: (one, many) => (people.length === 1 ? one : many),
  };
}
