import { extname } from "node:path";
import { starters } from "@oddsmith/samples/book";
import { type Command, Option } from "commander";
import { UsageError } from "../failure.js";
import { holdNewFile, writeFile } from "../files.js";
import { type JsonOption, jsonOption } from "../options.js";
import { report } from "../terminal/output.js";
import { cyan } from "../terminal/text.js";

type NewOptions = JsonOption & { readonly dice: keyof typeof starters };

/** Adds `book new`. */
export function addNewCommand(book: Command): void {
  book
    .command("new")
    .description("write a starter book; it never replaces a file")
    .argument("[file]", "a .yaml or .json file to create", "book.yaml")
    .addOption(
      new Option("--dice <name>", "d100 has the built-in sheet; 2d6 has skill, stamina and fights")
        .choices(Object.keys(starters))
        .default("d100"),
    )
    .addOption(jsonOption())
    .addHelpText("after", "\nExample:\n  oddsmith book new story.yaml --dice 2d6")
    .action(newBook);
}

async function newBook(file: string, options: NewOptions): Promise<void> {
  const text = await bookText(file, starters[options.dice]);
  holdNewFile(file);
  writeFile(file, text);
  report(options, { file }, () => [
    `Wrote ${file}.`,
    ["Play it with ", cyan("book play"), ", and test it with ", cyan("book check"), "."],
  ]);
}

/** A book in YAML, in the format that a file's name asks for. */
export async function bookText(file: string, yaml: string): Promise<string> {
  const extension = extname(file).toLowerCase();
  if (extension === ".yaml" || extension === ".yml") return yaml;
  if (extension === ".json") {
    const { parseYaml } = await import("@oddsmith/documents/yaml");
    return `${JSON.stringify(parseYaml(yaml).value, null, 2)}\n`;
  }
  throw new UsageError(`${file}: Expected a name that ends in .yaml, .yml or .json.`);
}
