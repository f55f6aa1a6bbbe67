import { existsSync } from "node:fs";
import { oldRoom } from "@oddsmith/demo/rooms";
import { loadRoom, restoreRoom } from "@oddsmith/room-spawner";
import { UsageError } from "../failure.js";
import { readJsonFile, userPath, writeJsonFile } from "../files.js";
import type { JsonOption, SeedOption } from "../options.js";
import { report } from "../terminal/output.js";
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
  if (out !== undefined) {
    refuseOtherFile(out, file);
    writeJsonFile(out, room);
  }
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
