import type { Command } from "commander";
import { addAnalysisCommands } from "./analysis/commands.js";
import { addEvalCommands } from "./eval/command.js";
import { addExportCommand } from "./export/command.js";
import { addNewCommand } from "./new.js";
import { addPlayCommands } from "./play/command.js";

/** Adds the subcommands of `oddsmith book`. */
export function addBookCommands(book: Command): void {
  addNewCommand(book);
  addPlayCommands(book);
  addEvalCommands(book);
  addAnalysisCommands(book);
  addExportCommand(book);
}
