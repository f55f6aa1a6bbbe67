import { existsSync } from "node:fs";
import { extname } from "node:path";
import { checkBook } from "@oddsmith/gamebook-agent/solver";
import { pageFor, SIGNATURE } from "@oddsmith/reader";
import { UsageError } from "../../failure.js";
import { holdFile, readFile, userPath, writeFile } from "../../files.js";
import type { JsonOption } from "../../options.js";
import { printAside, report } from "../../terminal/output.js";
import { counted } from "../../terminal/wording.js";
import { drawProblem } from "../analysis/draw-problem.js";
import { isBook, readBookFile } from "../book-file.js";

/** `oddsmith book export`. */
export async function exportBook(
  file: string | undefined,
  options: JsonOption & { readonly out?: string },
): Promise<void> {
  const out = options.out ?? `${file?.slice(0, file.length - extname(file).length) ?? "book"}.html`;
  if (!/^\.html?$/i.test(extname(out))) {
    throw new UsageError(`${out}: Expected a name that ends in .html.`);
  }
  // Readers get what is exported, so a link to an unwritten page is an error here.
  const book = await readBookFile(file, { draft: false });
  if (!isBook(book))
    throw new UsageError(`${file}: Only a book in our own format can be exported.`);
  holdFile(out);
  if (existsSync(userPath(out)) && !readFile(out, (text) => text.includes(SIGNATURE))) {
    throw new UsageError(`${out}: It exists, and is not an export of this command. Move it first.`);
  }
  const errors = checkBook(book).problems.filter(({ severity }) => severity === "error");
  if (errors.length > 0) {
    const warning = `warning: The book has ${counted(errors.length, "error")} that its readers can run into.`;
    printAside([...errors.flatMap(drawProblem), warning]);
  }
  const html = pageFor(book);
  writeFile(out, html);
  const bytes = Buffer.byteLength(html);
  report(options, { file: out, bytes, errors }, () => [
    `Wrote ${out}, ${Math.ceil(bytes / 1000)} kB. It plays in any browser, with no connection.`,
  ]);
}
