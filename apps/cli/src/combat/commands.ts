import type { Command } from "commander";

/** Adds the subcommands of `oddsmith combat`. */
export function addCombatCommands(_combat: Command): void {}
