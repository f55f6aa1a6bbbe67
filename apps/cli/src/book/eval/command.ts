import { type Command, Option } from "commander";
import { integerBetween, jsonOption, seedOption } from "../../options.js";
import { withPredictionFlags } from "../../prediction.js";
import { BOOK_HELP } from "../book-file.js";
import { addPlayerOptions } from "../player-options.js";

const EVAL_EXAMPLES = `
Examples:
  oddsmith book eval --player random --games 500
  oddsmith book eval story.yaml --player llm --games 20 --out games.jsonl`;

/** Adds `book eval`, `book compare` and `book generate`. */
export function addEvalCommands(book: Command): void {
  const command = book
    .command("eval")
    .description("score a player's games against perfect and random play")
    .argument("[book]", BOOK_HELP)
    .option("--games <count>", "how many to play", integerBetween(1, 10_000), 20)
    .option("--concurrency <count>", "how many to play at once", integerBetween(1, 256), 1)
    .option("--out <file>", "add each game here as a line of JSON; resume if the file exists")
    .addOption(jsonOption());
  // The fixed seed lets the same command resume a run, and gives every player the same dice.
  addPlayerOptions(withPredictionFlags(command, "games"))
    .option(
      "--token-limit <count>",
      "stop the run once it has used this many tokens in all",
      integerBetween(1, 1e12),
    )
    .addHelpText("after", EVAL_EXAMPLES)
    .action(async (file, options) => (await import("./evaluate.js")).evaluate(file, options));

  book
    .command("compare")
    .description("compare runs of book eval, game by game on the same dice")
    .argument("<transcript>", "a file from book eval --out")
    .argument("<others...>", "one or more to compare it with")
    .addOption(jsonOption())
    .addHelpText("after", "\nExample:\n  oddsmith book compare large.jsonl small.jsonl")
    .action(async (first: string, others: string[], options) =>
      (await import("./compare.js")).compare([first, ...others], options),
    );

  const size = new Option("--size <name>", "3, 8 or 20 forks");
  book
    .command("generate")
    .description("write a new book of clues, which a careful reader always wins")
    .argument("[file]", "a .yaml or .json file to create", "clues.yaml")
    .addOption(size.choices(["small", "medium", "large"]).default("medium"))
    .addOption(seedOption())
    .addOption(jsonOption())
    .addHelpText("after", "\nExample:\n  oddsmith book generate clues.yaml --size large --seed 7")
    .action(async (file, options) => (await import("./generate.js")).generate(file, options));
}
