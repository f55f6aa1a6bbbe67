import type {
  Evidence,
  FormattedDiagnosis,
  FormattedInsight,
  SkippedRule,
} from "@oddsmith/tactics-diagnosis";
import { indent, pageWidth, wrap } from "../../terminal/layout.js";
import { bold, cyan, dim, green, type Line, red, yellow } from "../../terminal/text.js";
import { heading } from "../draw.js";
import { describeSettings, type Words } from "../words.js";

const LISTS = ["conflicts", "weaknesses", "strengths"] as const;
const SEVERITY_STYLES = { critical: red, warning: yellow, info: cyan };

/** An insight's mark and title, on one line. */
export function drawTitle({ kind, severity, title }: FormattedInsight, words: Words): Line {
  if (kind === "strength") return [green("+ "), bold(title)];
  const style = SEVERITY_STYLES[severity];
  return [style("! "), bold(title), style(`  ${words.say(severity)}`)];
}

function describeEvidence({ fields, players }: Evidence, words: Words): string[] {
  const outOf100 = (value: number): number => Math.round(value * 100);
  const rated = players.flatMap(({ name, ratings }) => {
    const figures = ratings.map(
      ({ attribute, value, reference }) =>
        `${words.attribute(attribute)} ${outOf100(value)} (${words.say("usual")} ${outOf100(reference)})`,
    );
    return figures.length > 0 ? `${name}: ${figures.join(", ")}` : [];
  });
  return [describeSettings(fields, words), ...rated].filter(Boolean);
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
  return words.say("skipped", {
    count: skipped.length,
    needs: words.list(new Set(needs.map(words.need))),
  });
}

export function drawDiagnosis(diagnosis: FormattedDiagnosis, words: Words): Line[] {
  const lists = LISTS.filter((list) => diagnosis[list].length > 0).flatMap((list) => [
    `${words.say(list)} (${diagnosis[list].length})`,
    ...indent(diagnosis[list].flatMap((insight) => drawInsight(insight, words))),
  ]);
  const { skipped } = diagnosis;
  const footer = skipped.length > 0 ? wrap(describeSkipped(skipped, words), pageWidth() - 2) : [];
  return [
    heading(words.say("diagnosis"), words.say("diagnosisQuestion")),
    ...indent([...(lists.length > 0 ? lists : [words.say("nothing")]), ...footer.map(dim)]),
  ];
}
