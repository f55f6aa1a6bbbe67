import { sampleSquad } from "@oddsmith/samples/tactics";
import {
  defineVocabulary,
  type StrategyFields,
  type Vocabulary,
} from "@oddsmith/tactics-diagnosis";
import { readSquad, type Squad } from "@oddsmith/tactics-diagnosis/squad";
import { readFile, readJsonFile } from "../files.js";
import type { SquadFileOptions } from "./options.js";

/** Reads the file that `--vocabulary` names, if it names one. */
export function readVocabularyFile(file: string | undefined): Vocabulary<StrategyFields> {
  if (file === undefined) return {};
  return readJsonFile(file, (value) => defineVocabulary(value as Vocabulary));
}

/** Reads every player of a squad file, or of the sample without one. */
export function readSquadFile(
  file: string | undefined,
  { scale, column }: SquadFileOptions,
  vocabulary: Vocabulary<StrategyFields>,
): Squad {
  if (file === undefined) return sampleSquad;
  return readFile(file, (text) => readSquad(text, { ...vocabulary, scale, columns: column }));
}
