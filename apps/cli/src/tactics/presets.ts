import { findPreset, formationLabel, type Identity, PRESETS } from "@oddsmith/tactics-diagnosis";
import { indent, pageWidth, wrap } from "../terminal/layout.js";
import { report } from "../terminal/output.js";
import { bold } from "../terminal/text.js";
import { drawTactic } from "./analyze/pitch.js";
import { heading } from "./draw.js";
import type { ReportOptions } from "./options.js";
import { wordsIn } from "./words.js";

/** Runs `tactics presets`. */
export function showPresets(wanted: string | undefined, options: ReportOptions): void {
  const words = wordsIn(options.lang);
  if (wanted !== undefined) {
    const tactic = findPreset(wanted);
    report(options, tactic, () => [bold(tactic.name ?? wanted), ...drawTactic(tactic, words)]);
    return;
  }
  const presets = Object.entries(PRESETS).map(([name, tactic]) => {
    const { title, explanation } = words.locale.messages[name as Identity];
    return { name, label: formationLabel(tactic.formation), title, explanation, tactic };
  });
  report(options, { presets }, () =>
    presets.flatMap(({ name, label, title, explanation }) => [
      heading(name, `${title}, ${label}`),
      ...indent(wrap(String(explanation), pageWidth() - 2)),
    ]),
  );
}
