import type { Command } from "commander";

/** Adds the subcommands of `oddsmith tactics`. */
export function addTacticsCommands(_tactics: Command): void {}
