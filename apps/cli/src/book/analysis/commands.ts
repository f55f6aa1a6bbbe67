import { type Command, Option } from "commander";
import { integerBetween, jsonOption, seedOption } from "../../options.js";
import { BOOK_HELP } from "../book-file.js";

const MOST_STATES = 10_000_000;
const MOST_SAMPLES = 100_000_000;

/** Adds `book check`, `book solve` and `book map`. Each loads its code only when it runs. */
export function addAnalysisCommands(book: Command): void {
  const command = (name: string, description: string, example: string): Command =>
    book
      .command(name)
      .description(description)
      .argument("[book]", BOOK_HELP)
      .option(
        "--state-limit <n>",
        "explore at most this many states (default: 1000000)",
        integerBetween(1, MOST_STATES),
      )
      .addOption(jsonOption())
      .addHelpText("after", `\nExample:\n  oddsmith book ${name} ${example}`);

  command("check", "find broken links, dead ends and unreachable pages", "story.yaml").action(
    async (file, options) => (await import("./check.js")).check(file, options),
  );

  sampling(command("solve", "work out the best chance and how to get it", "story.yaml --goal 12"))
    .option(
      "--goal <page>",
      "an ending to aim for; may repeat (default: the wins)",
      (page: string, earlier: string[] = []) => [...earlier, page],
    )
    .action(async (file, options) => (await import("./solve.js")).solve(file, options));

  const format = new Option("--format <name>", "default: mermaid, or what --out ends in");
  sampling(command("map", "draw the pages, with odds and problems", "story.yaml --out map.svg"))
    .addOption(format.choices(["mermaid", "dot", "svg"]))
    .option("--out <file>", "a .mmd, .dot or .svg file; it replaces only an earlier map")
    .action(async (file, options) => (await import("./map.js")).map(file, options));
}

function sampling(command: Command): Command {
  return command
    .option(
      "--samples <n>",
      "games to play past the limit (default: 10000)",
      integerBetween(1, MOST_SAMPLES),
    )
    .addOption(seedOption().default("1", "1"));
}
