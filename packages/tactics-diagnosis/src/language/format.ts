/// <reference lib="es2021.intl" />
// `Intl.ListFormat` is newer than ES2020 on paper, but Node has had it since 12.
import { failWrongType, isRecord, OddsmithError, own } from "@oddsmith/validation";
import type { Diagnosis, Evidence, Insight } from "../engine/insight.js";
import type { RuleCode } from "../rules/codes.js";
import { capitalize, type Labels, labelsOf } from "./labels.js";
import type { Locale, Wording } from "./locale.js";
import { fillMessage, missingTranslation } from "./message.js";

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
  const formatList = (name: "conflicts" | "weaknesses" | "strengths"): FormattedInsight<Code>[] => {
    if (Array.isArray(diagnosis?.[name])) return diagnosis[name].map(format);
    return failWrongType(["diagnosis"], "what diagnose returns", diagnosis);
  };
  return {
    ...diagnosis,
    conflicts: formatList("conflicts"),
    weaknesses: formatList("weaknesses"),
    strengths: formatList("strengths"),
  };
}

function assertInsight(insight: Insight<string>): void {
  const { slots, players, values } = insight?.evidence ?? {};
  if (Array.isArray(slots) && Array.isArray(players) && isRecord(values)) return;
  failWrongType(["insight"], "an insight of a diagnosis", insight);
}

function formatterFor<Code extends string>(
  locale: Locale<Code>,
): (insight: Insight<Code>) => FormattedInsight<Code> {
  const labels = labelsOf(locale);
  const lists = new Intl.ListFormat(locale.tag);
  return (insight) => {
    assertInsight(insight);
    const { code, evidence } = insight;
    const message = own(locale.messages, code);
    if (!message) throw new OddsmithError([missingTranslation(["messages", code])]);
    const { title, explanation } = message;
    const people = peopleIn(evidence, locale);
    const words = wordsFor(evidence, people, locale, labels, lists);
    const counts = { people: people.length, players: evidence.players.length };
    const verb: Wording["verb"] = (one, many) => (people.length === 1 ? one : many);
    const text =
      typeof explanation === "string"
        ? fillMessage(explanation, locale.tag, {
            ...evidence.values,
            ...words,
            ...counts,
            side: evidence.side ?? "none",
          })
        : explanation({ ...evidence, ...words, verb });
    // Plain text keeps its spelling, and so does a name such as "de Jong".
    const opensWithName = evidence.players.some(({ name }) => name && text.startsWith(name));
    const isAsWritten = opensWithName || text === explanation;
    return { ...insight, title, explanation: isAsWritten ? text : capitalize(text, locale.tag) };
  };
}

/** Each slot's player by name, once, or its cell where it has none. */
function peopleIn({ slots, players }: Evidence, locale: Locale<never>): string[] {
  const seen = new Set<string>();
  return slots.flatMap(({ cell, playerId }) => {
    if (playerId === undefined) return locale.cells[cell];
    if (seen.has(String(playerId))) return [];
    seen.add(String(playerId));
    return players.find(({ id }) => id === playerId)?.name || locale.cells[cell];
  });
}

function wordsFor(
  { slots, players, side }: Evidence,
  people: readonly string[],
  locale: Locale<never>,
  labels: Labels,
  lists: Intl.ListFormat,
): Omit<Wording, keyof Evidence | "verb"> {
  const rated = players.flatMap(({ ratings }) => ratings.map(({ attribute }) => attribute));
  const roles = slots.map(({ cell, roleName }) => (roleName ? labels.role(roleName) : cell));
  const who = lists.format(people);
  return {
    who,
    aside: who && ` (${who})`,
    cells: lists.format(new Set(slots.map(({ cell }) => cell))),
    attributes: lists.format(new Set(rated.map(labels.attribute))),
    roles: lists.format(new Set(roles)),
    flank: side ? locale.sides[side] : "",
  };
}
