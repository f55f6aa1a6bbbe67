import type { Command } from "commander";
import { type JsonOption, jsonOption } from "../options.js";
import { report } from "../terminal/output.js";
import { drawSquad } from "./draw-squad.js";
import {
  addSquadOptions,
  readSquadFile,
  readVocabularyFile,
  type SquadFileOptions,
} from "./squad-file.js";

const EXAMPLES = `
Examples:
  oddsmith tactics squad players.csv --team "Porto Lume"
  oddsmith tactics squad fm-export.html
  oddsmith tactics squad mine.csv --scale 5 --column name=Who --column pace=SPD`;

/** Adds `oddsmith tactics squad`. */
export function addSquadCommand(tactics: Command): void {
  const command = tactics
    .command("squad")
    .description("show what a squad file was understood to hold")
    .argument("[squad]", "a CSV table, a Football Manager export, or squad JSON");
  addSquadOptions(command)
    .addOption(jsonOption())
    .addHelpText("after", EXAMPLES)
    .action(async (file: string | undefined, options: SquadFileOptions & JsonOption) => {
      const squad = await readSquadFile(file, options, await readVocabularyFile(options));
      const { listTeams } = await import("@oddsmith/tactics-diagnosis/squad");
      report(options, squad, () => drawSquad(squad, listTeams(squad)));
    });
}
