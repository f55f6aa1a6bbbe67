import { type Command, Option } from "commander";
import { jsonOption } from "../../options.js";
import { stateLimitOption, withPredictionFlags } from "../../prediction.js";
import { withAimOptions } from "../aim-options.js";
import { BOOK_HELP } from "../book-file.js";

/** Adds `book check`, `book solve` and `book map`. Each loads its code only when it runs. */
export function addAnalysisCommands(book: Command): void {
  const command = (name: string, description: string, example: string): Command =>
    withAimOptions(book.command(name).description(description).argument("[book]", BOOK_HELP))
      .addOption(jsonOption())
      .addHelpText("after", `\nExample:\n  oddsmith book ${name} ${example}`);

  command("check", "find broken links, dead ends and unreachable pages", "story.yaml")
    .addOption(stateLimitOption())
    .action(async (file, options) => (await import("./check.js")).check(file, options));

  withPredictionFlags(
    command("solve", "work out the best chance and how to get it", "story.yaml --goal 12"),
    "games",
  ).action(async (file, options) => (await import("./solve.js")).solve(file, options));

  const format = new Option("--format <name>", "default: mermaid, or what --out ends in");
  withPredictionFlags(
    command("map", "draw the pages, with odds and problems", "story.yaml --out map.svg"),
    "games",
  )
    .addOption(format.choices(["mermaid", "dot", "svg"]))
    .option("--out <file>", "a .mmd, .dot or .svg file; it replaces only an earlier map")
    .action(async (file, options) => (await import("./map.js")).map(file, options));
}
