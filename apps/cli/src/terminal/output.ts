import type { JsonOption } from "../options.js";
import { type Line, renderLine } from "./text.js";

/** What JSON leaves unescaped, though a terminal may act on it. */
const TERMINAL_CONTROLS = /[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g;

function write(stream: NodeJS.WriteStream, lines: readonly Line[]): void {
  const colors = Boolean(stream.isTTY) && stream.hasColors();
  stream.write(lines.map((line) => `${renderLine(line, colors)}\n`).join(""));
}

/** Prints to standard output, in color on a terminal unless `NO_COLOR` is set. */
export function print(lines: readonly Line[]): void {
  write(process.stdout, lines);
}

/** Prints to standard error: errors, progress, and whatever must stay out of `--json`. */
export function printAside(lines: readonly Line[]): void {
  write(process.stderr, lines);
}

/** Prints a command's result: as JSON under `--json`, and otherwise as `draw` lays it out. */
export function report<T>(
  options: JsonOption,
  result: T,
  draw: (result: T) => readonly Line[],
): void {
  if (!options.json) {
    print(draw(result));
    return;
  }
  const json = JSON.stringify(result, null, 2).replace(TERMINAL_CONTROLS, toJsonEscape);
  process.stdout.write(`${json}\n`);
}

function toJsonEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
