import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { getSystemErrorMap } from "node:util";
import { loadDocument } from "@oddsmith/documents";
import { parseJson } from "@oddsmith/documents/json";
import { isOddsmithError } from "@oddsmith/validation";
import chardet from "chardet";
import iconv from "iconv-lite";
import writeFileAtomic from "write-file-atomic";
import { UsageError } from "./failure.js";

const MEGABYTE_LIMIT = 64;

/** The absolute path of a file as the user typed it. */
export function userPath(file: string): string {
  // `npm start` moves to the repository's root, and notes where the command was typed.
  const { INIT_CWD, npm_package_name } = process.env;
  return resolve(npm_package_name === "oddsmith" && INIT_CWD ? INIT_CWD : ".", file);
}

/** Runs `work`, and names `file` in any input or file system error that it throws. */
export function aboutFile<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (isOddsmithError(error)) {
      const lines = error.message.split("\n");
      if (lines.length === 1) throw new UsageError(`${file}: ${error.message}`);
      throw new UsageError([`${file}:`, ...lines].join("\n  "));
    }
    const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw cause ? new UsageError(`${file}: ${cause}.`) : error;
  }
}

function readText(file: string): string {
  const stats = statSync(userPath(file));
  if (stats.isDirectory()) throw new UsageError(`${file}: Expected a file, found a folder.`);
  if (stats.size > MEGABYTE_LIMIT * 2 ** 20) {
    throw new UsageError(`${file}: Larger than ${MEGABYTE_LIMIT} MB.`);
  }
  const bytes = readFileSync(userPath(file));
  return iconv.decode(bytes, chardet.detect(bytes) as iconv.Encoding);
}

/** Reads a file in any common encoding, and passes its text to `read`. */
export function readFile<T>(file: string, read: (text: string) => T): T {
  return aboutFile(file, () => read(readText(file)));
}

/** Reads a JSON file and passes its value to `load`, whose problems get their lines. */
export function readJsonFile<T>(file: string, load: (value: unknown) => T): T {
  return readFile(file, (text) => loadDocument(parseJson(text), load));
}

/** Replaces a file atomically: a crash leaves the old content or the new, never half of each. */
export function writeFile(file: string, text: string): void {
  aboutFile(file, () => writeFileAtomic.sync(userPath(file), text));
}

/** Replaces a file atomically with indented JSON. */
export function writeJsonFile(file: string, value: unknown): void {
  writeFile(file, `${JSON.stringify(value, null, 2)}\n`);
}
