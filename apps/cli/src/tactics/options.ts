import { type Command, InvalidArgumentError, Option } from "commander";
import { type JsonOption, numberBetween, splitPair } from "../options.js";

export type Language = "en" | "pt-BR";

export interface ReportOptions extends JsonOption {
  readonly lang: Language;
}

type Columns = Readonly<Record<string, readonly string[]>>;

export interface SquadFileOptions {
  readonly team?: string;
  readonly scale?: number;
  readonly column?: Columns;
  readonly vocabulary?: string;
}

function parseLanguage(text: string): Language {
  if (/^en([-_]\w+)?$/i.test(text)) return "en";
  if (/^pt([-_]br)?$/i.test(text)) return "pt-BR";
  throw new InvalidArgumentError("Expected en or pt-BR.");
}

export function languageOption(): Option {
  return new Option("--lang <language>", "en or pt-BR").argParser(parseLanguage).default("en");
}

function addColumn(text: string, columns: Columns = {}): Columns {
  const [field, header] = splitPair(text, "FIELD=HEADER, such as pace=SPD");
  const earlier = Object.hasOwn(columns, field) ? (columns[field] ?? []) : [];
  return { ...columns, [field]: header === "" ? [] : [...earlier, header] };
}

/** Adds `--team`, `--scale`, `--column` and `--vocabulary` to a command that reads a squad. */
export function addSquadOptions(command: Command): Command {
  return command
    .option("--team <name>", "a club or a nation in the squad file")
    .option("--scale <top>", "the top of the ratings' scale, such as 20", numberBetween(1, 999))
    .option("--column <field=header>", "read a field from this column; may repeat", addColumn)
    .option("--vocabulary <file>", "JSON with your own fields, roles, attributes and positions");
}

/** The examples under a command's help. */
export function examples(...commands: readonly string[]): string {
  const lines = commands.map((command) => `  oddsmith tactics ${command}`);
  return ["", commands.length > 1 ? "Examples:" : "Example:", ...lines].join("\n");
}
