import { formatChance } from "@oddsmith/chance";
import {
  type Evidence,
  type FormattedDiagnosis,
  type FormattedInsight,
  labelsOf,
  type SkippedRule,
} from "@oddsmith/tactics-diagnosis";
import type { Familiarity } from "@oddsmith/tactics-familiarity";
import { bar, indent, pageWidth, table, wrap } from "../../terminal/layout.js";
import { bold, cyan, dim, green, type Line, red, yellow } from "../../terminal/text.js";
import type { Words } from "./words.js";

const LISTS = ["conflicts", "weaknesses", "strengths"] as const;
const AXES = ["overall", "formation", "strategy"] as const;
const SEVERITY_STYLES = { critical: red, warning: yellow, info: cyan };

function heading([title, question]: readonly [string, string]): Line {
  return [bold(title), dim(`  ${question}`)];
}

export function drawFamiliarity(familiarity: Familiarity, isNew: boolean, words: Words): Line[] {
  const rows = AXES.map((axis) => [
    words.axes[axis],
    bar(familiarity[axis]),
    formatChance(familiarity[axis], 0, words.locale.tag),
  ]);
  const note = isNew ? [dim(words.newClub)] : [];
  return [heading(words.familiarity), ...indent([...table(rows, "llr"), ...note])];
}

/** An insight's mark and title, on one line. */
export function drawTitle({ kind, severity, title }: FormattedInsight, words: Words): Line {
  if (kind === "strength") return [green("+ "), bold(title)];
  const style = SEVERITY_STYLES[severity];
  return [style("! "), bold(title), style(`  ${words.severities[severity]}`)];
}

function describeEvidence({ fields, players }: Evidence, { locale, usual }: Words): string[] {
  const outOf100 = (value: number): number => Math.round(value * 100);
  const rated = players.flatMap(({ name, ratings }) => {
    const figures = ratings.map(
      ({ attribute, value, reference }) =>
        `${labelsOf(locale).attribute(attribute)} ${outOf100(value)} (${usual} ${outOf100(reference)})`,
    );
    return figures.length > 0 ? `${name}: ${figures.join(", ")}` : [];
  });
  const settings = Object.entries(fields).map((entry) => entry.join("="));
  return [settings.join(" "), ...rated].filter(Boolean);
}

function drawInsight(insight: FormattedInsight, words: Words): Line[] {
  const width = pageWidth() - 6;
  const evidence = describeEvidence(insight.evidence, words);
  return [
    [drawTitle(insight, words), dim(`  ${insight.code}`)],
    ...indent(wrap(insight.explanation, width)),
    ...indent(evidence.flatMap((line) => wrap(line, width)).map(dim)),
  ];
}

function describeSkipped(skipped: readonly SkippedRule[], words: Words): string {
  // With no players at all, naming each attribute that they lack would be noise.
  const needs = skipped.flatMap(({ needs }) => (needs.includes("players") ? "players" : needs));
  const list = new Intl.ListFormat(words.locale.tag).format(
    new Set(needs.map(labelsOf(words.locale).need)),
  );
  return words.skipped(skipped.length, list);
}

export function drawDiagnosis(diagnosis: FormattedDiagnosis, words: Words): Line[] {
  const lists = LISTS.filter((list) => diagnosis[list].length > 0).flatMap((list) => [
    `${words.lists[list]} (${diagnosis[list].length})`,
    ...indent(diagnosis[list].flatMap((insight) => drawInsight(insight, words))),
  ]);
  const { skipped } = diagnosis;
  const footer = skipped.length > 0 ? wrap(describeSkipped(skipped, words), pageWidth() - 2) : [];
  return [
    heading(words.diagnosis),
    ...indent([...(lists.length > 0 ? lists : [words.nothing]), ...footer.map(dim)]),
  ];
}
