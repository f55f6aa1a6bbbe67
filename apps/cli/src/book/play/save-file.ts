import { existsSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { type GameSave, loadGame, type RunResult } from "@oddsmith/gamebook-agent";
import { UsageError } from "../../failure.js";
import { holdFile, readJsonFile, userPath, writeJsonFile } from "../../files.js";
import type { SeedOption } from "../../options.js";
import { isSlowPlayer, MOST_TURNS, type PlayerOptions } from "../player-options.js";

export interface SaveOptions extends PlayerOptions, SeedOption {
  readonly save?: string;
  /** Whether the seed was typed, as opposed to chosen. */
  readonly isSeedGiven: boolean;
}

/** A save grows with each turn, so writing it after each of a quick player's would be quadratic. */
const QUICK_PLAYER_INTERVAL_MS = 500;

/** The file of `--save`, locked until the command ends. With no `--save` it keeps nothing. */
export class SaveFile {
  /** The game that the file held. */
  readonly resumed: GameSave<unknown> | undefined;
  readonly #file: string | undefined;
  readonly #intervalMs: number;
  #due = 0;

  constructor(options: SaveOptions) {
    this.#file = options.save;
    this.#intervalMs = isSlowPlayer(options.player) ? 0 : QUICK_PLAYER_INTERVAL_MS;
    this.resumed = options.save === undefined ? undefined : open(options.save, options);
  }

  /** Whether the turn just played should be saved. */
  get isDue(): boolean {
    return this.#file !== undefined && performance.now() >= this.#due;
  }

  write(save: GameSave<unknown>): void {
    if (this.#file === undefined) return;
    writeJsonFile(this.#file, save);
    this.#due = performance.now() + this.#intervalMs;
  }

  /** Says how to go on with a game that is not over. */
  note(result?: RunResult): string {
    if (this.#file === undefined) return "This game is not saved: add --save FILE to keep one.";
    const saved = `The game is saved in ${this.#file}.`;
    if (result?.outcome !== "turn_limit") return `${saved} The same --save resumes it.`;
    const need =
      result.turns < MOST_TURNS ? `a --turn-limit above ${result.turns}` : "--player human";
    return `${saved} To go on, give the same --save and ${need}.`;
  }
}

function open(
  file: string,
  { seed, isSeedGiven, start, set }: SaveOptions,
): GameSave<unknown> | undefined {
  holdFile(file, { wait: false });
  if (!existsSync(userPath(file))) return undefined;
  const save = readJsonFile(file, loadGame);
  const isOtherStart = start !== undefined && start !== save.start;
  if (isOtherStart || (set !== undefined && !isDeepStrictEqual(set, save.set))) {
    const advice = "Leave --start and --set out to resume it, or save to another file.";
    throw new UsageError(`${file}: This game began in another way. ${advice}`);
  }
  if (isSeedGiven && String(save.seed) !== seed) {
    const advice = "Leave --seed out to resume it, or save to another file.";
    throw new UsageError(`${file}: This game has the seed ${save.seed}, not ${seed}. ${advice}`);
  }
  return save;
}
