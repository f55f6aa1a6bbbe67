import { existsSync, readFileSync, truncateSync } from "node:fs";
import { type GameSave, loadGame } from "@oddsmith/gamebook-agent";
import type { GameScore } from "@oddsmith/gamebook-agent/solver";
import { fail } from "@oddsmith/validation";
import { openSave, type Schema } from "@oddsmith/validation/schema";
import * as z from "zod/mini";
import { aboutFile, appendFile, holdFile, userPath } from "../../files.js";

const FORMAT = "oddsmith/gamebook-transcript";
const LINE_START = `{"format":"${FORMAT}"`;
const NEWLINE = 10;

/** What the games of one file have in common. */
export type Run = Readonly<Record<string, string | number | readonly string[] | null>>;

/** One game, finished or not. */
export interface Transcript {
  /** From 1. A later line for the same game replaces an earlier one. */
  readonly game: number;
  readonly outcome: string;
  /** What stopped it, where that was not the book. */
  readonly error?: { readonly code: string; readonly message: string };
  readonly save: GameSave<unknown>;
}

type StoredLine = Omit<Transcript, "save"> & { run: Record<string, unknown>; save: unknown };

const lineSchema: Schema<StoredLine> = z.looseObject({
  version: z.literal(1),
  run: z.looseObject({}),
  game: z.int().check(z.gte(1)),
  outcome: z.string(),
  error: z.optional(z.looseObject({ code: z.string(), message: z.string() })),
  save: z.unknown(),
});

/** A JSON Lines file of one run's games. It is only ever added to. */
export class TranscriptFile {
  readonly #file: string;
  readonly #run: Run;

  constructor(file: string, run: Run) {
    this.#file = file;
    this.#run = run;
  }

  /** Passes each stored game to `take`. The file is mended only once all of it has been accepted. */
  open(take: (transcript: Transcript) => void): void {
    holdFile(this.#file, { wait: false });
    const path = userPath(this.#file);
    const bytes = aboutFile(this.#file, () =>
      existsSync(path) ? readFileSync(path) : Buffer.of(),
    );
    let start = 0;
    for (let line = 1; start < bytes.length; line++) {
      const end = bytes.indexOf(NEWLINE, start);
      const text = bytes.toString("utf8", start, end < 0 ? undefined : end).trim();
      if (end < 0 && isTorn(text)) break;
      if (text !== "") aboutFile(`${this.#file}, line ${line}`, () => take(this.#parse(text)));
      start = end < 0 ? bytes.length : end + 1;
    }
    if (start < bytes.length) aboutFile(this.#file, () => truncateSync(path, start));
    if (start > 0 && bytes[start - 1] !== NEWLINE) appendFile(this.#file, "\n");
  }

  add({ save, ...summary }: Transcript, score: GameScore): void {
    const line = { format: FORMAT, version: 1, run: this.#run, ...summary, score, save };
    appendFile(this.#file, `${JSON.stringify(line)}\n`);
  }

  #parse(text: string): Transcript {
    const value = parsed(text) ?? fail("syntax_error", [], "Expected a game as one line of JSON.");
    const line = openSave(value, { format: FORMAT, version: 1, schema: lineSchema });
    for (const [key, wanted] of Object.entries(this.#run)) {
      const [theirs, ours] = [line.run[key] ?? null, wanted].map((setting) =>
        JSON.stringify(setting),
      );
      if (theirs === ours) continue;
      const difference =
        key === "book" ? "the book differs" : `its ${key} is ${theirs}, not ${ours}`;
      fail("different_run", [], `This is from another run: ${difference}. Use another --out.`);
    }
    return { game: line.game, outcome: line.outcome, error: line.error, save: loadGame(line.save) };
  }
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Whether this is the start of one of our lines, cut short when a run was killed. */
function isTorn(text: string): boolean {
  return LINE_START.startsWith(text.slice(0, LINE_START.length)) && parsed(text) === undefined;
}
