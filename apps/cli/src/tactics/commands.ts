import type { Command } from "commander";
import { addClubCommands } from "./club/commands.js";
import { addSquadCommand } from "./squad.js";

/** Adds the subcommands of `oddsmith tactics`. */
export function addTacticsCommands(tactics: Command): void {
  addSquadCommand(tactics);
  addClubCommands(tactics);
}
