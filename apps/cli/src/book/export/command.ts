import type { Command } from "commander";
import { jsonOption } from "../../options.js";
import { BOOK_HELP } from "../book-file.js";

/** Adds `book export`. */
export function addExportCommand(book: Command): void {
  book
    .command("export")
    .description("write one HTML file that plays the book offline")
    .argument("[book]", BOOK_HELP)
    .option(
      "--out <file>",
      "an .html file; it replaces only an earlier export (default: by the book)",
    )
    .addOption(jsonOption())
    .addHelpText("after", "\nExample:\n  oddsmith book export story.yaml --out story.html")
    .action(async (file, options) => (await import("./export.js")).exportBook(file, options));
}
