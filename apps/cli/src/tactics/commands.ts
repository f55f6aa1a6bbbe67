import type { Command } from "commander";
import { addAnalyzeCommand } from "./analyze.js";
import { addClubCommands } from "./club/commands.js";
import { addPresetsCommand } from "./presets.js";
import { addSquadCommand } from "./squad.js";

/** Adds the subcommands of `oddsmith tactics`. */
export function addTacticsCommands(tactics: Command): void {
  addAnalyzeCommand(tactics);
  addPresetsCommand(tactics);
  addSquadCommand(tactics);
  addClubCommands(tactics);
}
