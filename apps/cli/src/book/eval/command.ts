import type { Command } from "commander";
import { integerBetween, jsonOption, seedOption } from "../../options.js";
import { BOOK_HELP } from "../book-file.js";
import { addPlayerOptions } from "../player-options.js";

const EXAMPLES = `
Examples:
  oddsmith book eval --player random --games 500
  oddsmith book eval story.yaml --player llm --games 20 --out games.jsonl`;

/** Adds `book eval`. */
export function addEvalCommand(book: Command): void {
  const command = book
    .command("eval")
    .description("score a player's games against perfect and random play")
    .argument("[book]", BOOK_HELP)
    .option("--games <count>", "how many to play", integerBetween(1, 10_000), 20)
    .option("--out <file>", "add each game here as a line of JSON; resume if the file exists")
    // A fixed seed lets the same command resume a run, and gives every player the same dice.
    .addOption(seedOption().default("1", "1"))
    .addOption(jsonOption());
  addPlayerOptions(command)
    .addHelpText("after", EXAMPLES)
    .action(async (file, options) => (await import("./evaluate.js")).evaluate(file, options));
}
