import {
  accessSync,
  appendFileSync,
  chmodSync,
  chownSync,
  constants,
  existsSync,
  lstatSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { sidePath, sleep } from "./lock.js";

const WRITE_BITS = 0o222;

/** What Windows answers while an antivirus program or an indexer has a file open. */
const BUSY_CODES = ["EPERM", "EACCES", "EBUSY"];
const BUSY_WAITS_MS = [10, 20, 50, 100, 200, 400, 800];

/** Where a path leads, through any links, even if nothing is there yet. */
export function destination(path: string): string {
  // This throws on a loop of links.
  if (statSync(path, { throwIfNoEntry: false })) return realpathSync.native(path);
  const folder = realpathSync.native(dirname(path));
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? destination(resolve(folder, readlinkSync(path))) : join(folder, basename(path));
}

/** A rename needs only the folder's permission, and root needs none, so the mode is checked too. */
export function isReadOnly(path: string): boolean {
  if (!existsSync(path)) return false;
  try {
    accessSync(path, constants.W_OK);
    return (statSync(path).mode & WRITE_BITS) === 0;
  } catch {
    return true;
  }
}

/** Replaces a file atomically. The caller holds the file's lock. */
export function replaceWhole(path: string, text: string): void {
  const old = statSync(path, { throwIfNoEntry: false });
  const temporary = sidePath(path, "new");
  try {
    // A killed writer may have left one.
    rmSync(temporary, { force: true });
    writeFileSync(temporary, text, { flag: "wx", mode: old?.mode, flush: true });
    if (old) chmodSync(temporary, old.mode);
    if (old && process.getuid?.() === 0) chownSync(temporary, old.uid, old.gid);
    whenNotBusy(() => renameSync(temporary, path));
  } finally {
    rmSync(temporary, { force: true });
  }
}

/** Adds all of the text, or none of it. The caller holds the file's lock. */
export function appendWhole(path: string, text: string): void {
  const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  try {
    whenNotBusy(() => appendFileSync(path, text));
  } catch (error) {
    if (existsSync(path)) truncateSync(path, size);
    throw error;
  }
}

function whenNotBusy(work: () => void): void {
  for (const waitMs of BUSY_WAITS_MS) {
    try {
      work();
      return;
    } catch (error) {
      if (!BUSY_CODES.includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
      sleep(waitMs);
    }
  }
  work();
}
