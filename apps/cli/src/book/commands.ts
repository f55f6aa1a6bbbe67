import type { Command } from "commander";

/** Adds the subcommands of `oddsmith book`. */
export function addBookCommands(_book: Command): void {}
