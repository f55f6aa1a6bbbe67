import { type Command, InvalidArgumentError, Option } from "commander";
import { jsonOption } from "../options.js";
import type { Language } from "./analyze/words.js";
import { addSquadOptions } from "./squad-file.js";

const EXAMPLES = `
A tactic file is JSON. With --squad, a slot's "player" may be an id or a name,
and the other slots get the strongest players:
  { "formation": "4-3-3", "strategy": { "line": "high", "crosses": 70 } }
  { "formation": [{ "cell": "GK", "role": "sweeper_keeper" }, ...] }

Examples:
  oddsmith tactics analyze tactic.json --lang pt-BR
  oddsmith tactics analyze --squad players.csv --team "Porto Lume"
  oddsmith tactics analyze --squad fm-export.html --formation 4-2-3-1 --unavailable "Rui Calmão"
  oddsmith tactics analyze --preset gegenpress --squad mine.csv --club club.json`;

function addName(name: string, names: readonly string[] = []): string[] {
  return [...names, name];
}

function parseLanguage(text: string): Language {
  if (/^en([-_]\w+)?$/i.test(text)) return "en";
  if (/^pt([-_]br)?$/i.test(text)) return "pt-BR";
  throw new InvalidArgumentError("Expected en or pt-BR.");
}

/** `--lang`, for the commands that show insights. */
export function languageOption(): Option {
  return new Option("--lang <language>", "en or pt-BR").argParser(parseLanguage).default("en");
}

/** Adds `oddsmith tactics analyze`. */
export function addAnalyzeCommand(tactics: Command): void {
  const command = tactics
    .command("analyze")
    .description("diagnose a tactic, and show how well the side knows it")
    .argument("[file]", "a tactic, as JSON")
    .option("--preset <name>", 'a ready-made tactic; "tactics presets" lists them')
    .option("--formation <digits>", "use this shape, such as 4-2-3-1")
    .option("--squad <file>", "the players: a CSV table, a Football Manager export, or squad JSON")
    .option("--pick", "pick the strongest eleven afresh, and drop the players that are named")
    .option("--unavailable <player>", "leave out a player, by id or name; may repeat", addName);
  addSquadOptions(command)
    .option("--club <file>", "a club file, for its familiarity and active tactic")
    .addOption(languageOption())
    .addOption(jsonOption())
    .addHelpText("after", EXAMPLES)
    .action(async (file, options) => (await import("./analyze/run.js")).analyze(file, options));
}
