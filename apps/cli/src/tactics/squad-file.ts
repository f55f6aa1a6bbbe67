import type { StrategyFields, Vocabulary } from "@oddsmith/tactics-diagnosis";
import type { Squad } from "@oddsmith/tactics-diagnosis/squad";
import { type Command, InvalidArgumentError } from "commander";
import { aboutFile, readFile, readJsonFile } from "../files.js";
import { numberBetween } from "../options.js";

type Columns = Readonly<Record<string, readonly string[]>>;

export interface SquadFileOptions {
  readonly team?: string;
  readonly scale?: number;
  readonly column?: Columns;
  readonly vocabulary?: string;
}

function addColumn(text: string, columns: Columns = {}): Columns {
  const [, field, header] = /^\s*(\w+)\s*=(.*)$/s.exec(text) ?? [];
  if (field === undefined || header === undefined) {
    throw new InvalidArgumentError("Expected FIELD=HEADER, such as pace=SPD.");
  }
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

/** Reads the file that `--vocabulary` names, if it names one. */
export async function readVocabularyFile({
  vocabulary: file,
}: SquadFileOptions): Promise<Vocabulary<StrategyFields>> {
  const { defineVocabulary } = await import("@oddsmith/tactics-diagnosis");
  return file === undefined
    ? {}
    : readJsonFile(file, (value) => defineVocabulary(value as Vocabulary));
}

/** Reads a squad file, or the sample without one, and keeps only the team that `--team` names. */
export async function readSquadFile(
  file: string | undefined,
  { team, scale, column }: SquadFileOptions,
  vocabulary: Vocabulary<StrategyFields>,
): Promise<Squad> {
  const { readSquad, selectTeam } = await import("@oddsmith/tactics-diagnosis/squad");
  const read = (text: string): Squad => readSquad(text, { ...vocabulary, scale, columns: column });
  const squad =
    file === undefined
      ? (await import("@oddsmith/samples/tactics")).sampleSquad
      : readFile(file, read);
  return team === undefined ? squad : aboutFile(file ?? "sample", () => selectTeam(squad, team));
}
