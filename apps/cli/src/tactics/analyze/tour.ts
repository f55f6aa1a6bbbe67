import { sampleSquad } from "@oddsmith/samples/tactics";
import { diagnose, formatDiagnosis, PRESETS } from "@oddsmith/tactics-diagnosis";
import { fillLineUp } from "@oddsmith/tactics-diagnosis/squad";
import { indent, pageWidth, wrap } from "../../terminal/layout.js";
import type { TourStop } from "../../tour-stop.js";
import { wordsIn } from "../words.js";
import { drawTitle } from "./draw.js";

/** The sample side tries a gegenpress, which one of its center backs is too slow for. */
export function diagnosisStop(): TourStop {
  const words = wordsIn("en");
  const { formation, strategy } = PRESETS.gegenpress;
  const tactic = { formation: fillLineUp(formation, sampleSquad), strategy };
  const diagnosis = formatDiagnosis(diagnose(tactic), words.locale);
  const { conflicts, weaknesses, strengths } = diagnosis;
  const shown = [strengths[0], conflicts[0] ?? weaknesses[0]].flatMap((insight) => insight ?? []);
  return {
    package: "tactics-diagnosis",
    headline: "whether a tactic makes sense, and suits its players",
    result: diagnosis,
    lines: shown.flatMap((insight) => [
      drawTitle(insight, words),
      ...indent(wrap(insight.explanation, pageWidth() - 4)),
    ]),
    next: "tactics analyze",
  };
}
