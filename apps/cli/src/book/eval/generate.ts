import { type GenerateOptions, generateBook } from "@oddsmith/gamebook-agent/generate";
import { stringify } from "yaml";
import { holdNewFile, writeFile } from "../../files.js";
import type { JsonOption } from "../../options.js";
import { report } from "../../terminal/output.js";
import { cyan } from "../../terminal/text.js";
import { bookText } from "../new.js";

/** Writes a generated book to a new file. */
export async function generate(file: string, options: GenerateOptions & JsonOption): Promise<void> {
  const { seed, size } = options;
  const book = generateBook({ seed, size });
  const text = await bookText(file, stringify(book, { aliasDuplicateObjects: false }));
  holdNewFile(file);
  writeFile(file, text);
  report(options, { file, title: book.title, seed, size }, () => [
    `Wrote ${file}: ${book.title}, ${size}, from seed ${seed}.`,
    ["A careful reader wins every game. Score a model on it with ", cyan("book eval"), "."],
  ]);
}
