import { type Command, InvalidArgumentError, Option } from "commander";
import { integerBetween, jsonOption, seedOption } from "../options.js";

const ROOM_LIMIT = 1_000_000;

const TABLE = "a JSON or YAML spawn table (default: the classic one)";

/** Adds the subcommands of `oddsmith rooms`. Each loads its code only when it runs. */
export function addRoomsCommands(rooms: Command): void {
  const command = (name: string, description: string, example: string): Command =>
    rooms
      .command(name)
      .description(description)
      .addOption(jsonOption())
      .addHelpText("after", `\nExample:\n  oddsmith rooms ${name} ${example}`);

  command("spawn", "fill rooms from a table, and draw them", "--rooms 3 --seed 7")
    .argument("[table]", TABLE)
    .option("--rooms <n>", "how many, up to 1,000,000", integerBetween(1, ROOM_LIMIT), 1)
    .addOption(seedOption())
    .action(async (file, options) => (await import("./spawn.js")).spawn(file, options));

  command("restore", "bring a saved room within the caps", "room.json --out restored.json")
    .argument("[save]", "a JSON room with a list of enemies (default: a sample)")
    .option("--table <file>", TABLE)
    .option("--out <file>", "write the restored room to a new file, or over the save")
    .addOption(seedOption())
    .action(async (file, options) => (await import("./restore.js")).restore(file, options));

  predicting(command("odds", "plot a table's odds", "--at-least shooter=2 --at-least phantom=1"))
    .argument("[table]", TABLE)
    .option("--at-least <name=n>", "a condition on a type or group; may repeat", addBound)
    .option("--at-most <name=n>", "the same, as an upper bound", addBound)
    .action(async (file, options) => (await import("./odds.js")).odds(file, options));

  predicting(command("check", "find idle caps, absent types and broken promises", "crypt.yaml"))
    .argument("[table]", TABLE)
    .action(async (file, options) => (await import("./check.js")).check(file, options));

  predicting(command("compare", "show two tables' odds side by side", "cellar.yaml crypt.yaml"))
    .argument("[before]", "a table; given alone, it is compared with the classic one")
    .argument("[after]", "another table (default: a sample)")
    .action(async (before, after, options) =>
      (await import("./compare.js")).compare(before, after, options),
    );
}

function predicting(command: Command): Command {
  const limit = new Option("--state-limit <n>", "sample past this many states (default: 50000)");
  const samples = new Option("--samples <n>", "how many rooms to sample then");
  return command
    .addOption(limit.argParser(integerBetween(0, 1_000_000)))
    .addOption(samples.argParser(integerBetween(1, 10_000_000)))
    .addOption(seedOption().default("1", "1"));
}

function addBound(text: string, earlier: ReadonlyMap<string, number> = new Map()) {
  const [, name, count] = /^(.+?)\s*=\s*(\d+)$/.exec(text.trim()) ?? [];
  if (name === undefined) throw new InvalidArgumentError("Expected NAME=N, such as phantom=2.");
  if (earlier.has(name)) throw new InvalidArgumentError("That name already has this bound.");
  return new Map(earlier).set(name, Number(count));
}
