import type { Command } from "commander";

/** Adds the subcommands of `oddsmith rooms`. */
export function addRoomsCommands(_rooms: Command): void {}
