import { existsSync } from "node:fs";
import { loadRoom, type Room, restoreRoom } from "@oddsmith/room-spawner";
import { oldRoom } from "@oddsmith/samples/rooms";
import { UsageError } from "../failure.js";
import { readJsonFile, userPath, writeJsonFile } from "../files.js";
import type { JsonOption, SeedOption } from "../options.js";
import { printAside, report } from "../terminal/output.js";
import { bold, dim, green } from "../terminal/text.js";
import { drawEvents, drawRoom } from "./draw-room.js";
import { readTableFile } from "./table-file.js";

interface RestoreOptions extends JsonOption, SeedOption {
  readonly table?: string;
  readonly out?: string;
}

/** `oddsmith rooms restore`. */
export function restore(file: string | undefined, options: RestoreOptions): void {
  const { seed, out } = options;
  const table = readTableFile(options.table);
  const saved = file === undefined ? oldRoom : readJsonFile(file, loadRoom);
  const { room, events } = restoreRoom(saved, table, { seed });
  if (out !== undefined || options.json) refuseRoundedNumbers(saved, file);
  if (out !== undefined) {
    refuseOtherFile(out, file);
    writeJsonFile(out, room);
  }
  if (options.json) noteSharedKeys(saved, seed);
  const source = saved.spawner ? "with the room's own generator" : `seed ${seed}`;
  report(options, { ...(!saved.spawner && { seed }), ...room, events }, () => [
    [bold(`Restored ${file ?? "a sample save"}`), dim(`  ${source}`)],
    ...drawRoom(room, table),
    ...(events.length > 0 ? drawEvents(events) : [green("Every enemy fits its caps.")]),
    ...(out === undefined ? [] : [dim(`Wrote ${out}.`)]),
  ]);
}

function refuseOtherFile(out: string, save: string | undefined): void {
  const isTheSave = save !== undefined && userPath(save) === userPath(out);
  if (isTheSave || !existsSync(userPath(out))) return;
  throw new UsageError(`${out}: It exists already. Give --out a new file, or the save itself.`);
}

/** Ids and clock ticks of 64 bits are rounded on reading, so writing them would change the save. */
function refuseRoundedNumbers(saved: Room, file: string | undefined): void {
  JSON.stringify(saved, (key, value: unknown) => {
    const size = typeof value === "number" ? Math.abs(value) : 0;
    const isRounded = size === Infinity || (size > Number.MAX_SAFE_INTEGER && size <= 2 ** 64);
    if (!isRounded) return value;
    throw new UsageError(`${file}: The number at "${key}" is too large to keep. Save it as text.`);
  });
}

/** The JSON is the room plus two keys, which a game's room may have too. */
function noteSharedKeys(saved: Room, seed: string): void {
  if ("seed" in saved && !saved.spawner) {
    printAside([`note: "seed" is the room's own. Restoring used the seed ${seed}.`]);
  }
  if ("events" in saved) printAside(['note: "events" hides the room\'s own, which --out keeps.']);
}
