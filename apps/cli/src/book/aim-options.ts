import { type Command, InvalidArgumentError } from "commander";

/** Where a game starts, and what it aims for. */
export interface AimOptions {
  readonly goal?: string[];
  readonly start?: string;
  readonly set?: Record<string, number>;
}

export function withAimOptions(command: Command): Command {
  return command
    .option("--goal <page>", "a page to reach; may repeat (default: the book's wins)", addGoal)
    .option("--start <page>", "start on this page, to try a chapter on its own")
    .option("--set <counter=value>", "start with this value; may repeat", addValue);
}

function addGoal(page: string, earlier: string[] = []): string[] {
  return [...earlier, page];
}

function addValue(text: string, earlier: Record<string, number> = {}): Record<string, number> {
  const [, name, value] = /^(.+)=\s*([+-]?\d+)\s*$/.exec(text) ?? [];
  if (name === undefined) {
    throw new InvalidArgumentError("Expected a name and a whole number, such as stamina=12.");
  }
  return { ...earlier, [name.trim()]: Number(value) };
}
