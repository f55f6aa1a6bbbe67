import type { Command } from "commander";
import { type JsonOption, jsonOption } from "../options.js";
import { indent, pageWidth, wrap } from "../terminal/layout.js";
import { report } from "../terminal/output.js";
import { bold, dim } from "../terminal/text.js";
import type { Language } from "./analyze/words.js";
import { languageOption } from "./analyze.js";

const EXAMPLES = `
Examples:
  oddsmith tactics presets
  oddsmith tactics presets gegenpress --json > tactic.json`;

type Options = JsonOption & { readonly lang: Language };

async function listPresets(options: Options): Promise<void> {
  const { diagnose, formatDiagnosis, formationLabel, PRESETS } = await import(
    "@oddsmith/tactics-diagnosis"
  );
  const { locale } = (await import("./analyze/words.js")).WORDS[options.lang];
  const presets = Object.entries(PRESETS).map(([name, tactic]) => {
    const { strengths } = formatDiagnosis(diagnose(tactic), locale);
    const { title = name, explanation = "" } = strengths.find(({ code }) => code === name) ?? {};
    return { name, label: formationLabel(tactic.formation), title, explanation, tactic };
  });
  report(options, { presets }, () =>
    presets.flatMap(({ name, label, title, explanation }) => [
      [bold(name), dim(`  ${title}, ${label}`)],
      ...indent(wrap(explanation, pageWidth() - 2)),
    ]),
  );
}

async function showPreset(name: string, options: Options): Promise<void> {
  const { presetNamed } = await import("./analyze/tactic-file.js");
  const { drawTactic } = await import("./analyze/pitch.js");
  const tactic = presetNamed(name);
  report(options, tactic, () => [bold(tactic.name ?? name), ...drawTactic(tactic)]);
}

/** Adds `oddsmith tactics presets`. */
export function addPresetsCommand(tactics: Command): void {
  tactics
    .command("presets")
    .description("list the ready-made tactics, or show one")
    .argument("[name]", "one preset; with --json, it is a tactic file to edit")
    .addOption(languageOption())
    .addOption(jsonOption())
    .addHelpText("after", EXAMPLES)
    .action((name: string | undefined, options: Options) =>
      name === undefined ? listPresets(options) : showPreset(name, options),
    );
}
