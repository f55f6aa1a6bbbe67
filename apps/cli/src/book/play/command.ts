import { type Command, Option } from "commander";
import { integerBetween, jsonOption, seedOption } from "../../options.js";
import { BOOK_HELP } from "../book-file.js";
import { addModelOptions, refuseStrayModelOptions } from "../models/options.js";
import type { PlayOptions } from "./play.js";

const PLAY_EXAMPLES = `
Examples:
  oddsmith book play --player human --save game.json
  oddsmith book play story.yaml --player llm --provider openai-compatible \\
    --base-url http://localhost:11434/v1 --model llama3.2

Keys are read from GEMINI_API_KEY, OPENAI_API_KEY or ANTHROPIC_API_KEY.`;

/** Adds `book play` and `book replay`. */
export function addPlayCommands(book: Command): void {
  const player = new Option("--player <name>", "who plays; demo takes the first allowed choice");
  const command = book
    .command("play")
    .description("play a book yourself, or watch a script or a model play it")
    .argument("[book]", BOOK_HELP)
    .addOption(player.choices(["demo", "human", "llm"]).default("demo"))
    .option("--save <file>", "save here after each turn; resume if the file exists")
    .addOption(turnLimitOption())
    .addOption(seedOption())
    .addOption(jsonOption());
  addModelOptions(command)
    .addHelpText("after", PLAY_EXAMPLES)
    .action(async (file: string | undefined, options: Omit<PlayOptions, "isSeedGiven">) => {
      refuseStrayModelOptions(options);
      const { play } = await import("./play.js");
      await play(file, { ...options, isSeedGiven: command.getOptionValueSource("seed") === "cli" });
    });

  book
    .command("replay")
    .description("tell a saved game again, with its dice and the player's reasons")
    .argument("[book]", BOOK_HELP)
    .requiredOption("--save <file>", "the saved game")
    .addOption(jsonOption())
    .addHelpText("after", "\nExample:\n  oddsmith book replay story.yaml --save game.json")
    .action(async (file, options) => (await import("./replay.js")).replay(file, options));
}

/** `--turn-limit`, which overrides the player's own. */
export function turnLimitOption(): Option {
  const description = "stop after this many decisions (default: 1000, and none for a human)";
  return new Option("--turn-limit <count>", description).argParser(integerBetween(1, 10_000));
}
