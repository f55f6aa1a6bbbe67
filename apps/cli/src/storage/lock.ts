import { createHash, randomInt } from "node:crypto";
import { readdirSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { basename, dirname, join } from "node:path";

// A writer creates a claim file beside its target, and then looks for other claims, so two writers
// can never both go ahead. Each claim's name holds its process id, so a killed process's claim can
// be removed at once and without a race. A single lock file could be taken over only after a wait.

/** When a claim expires if its process is on another machine, or its process id was reused. */
const ABANDONED_MS = 60_000;
const RENEW_MS = 5000;
const LONGEST_PAUSE_MS = 60;

const HOST = digest(hostname());

/** This process's claims, by the file that each is for. */
const claims = new Map<string, string>();

function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 12);
}

/** A hidden path beside a file. It is short however long the file's name is. */
export function sidePath(path: string, ending: string): string {
  return join(dirname(path), `.oddsmith-${digest(basename(path))}.${ending}`);
}

/** Makes this process the only writer of a file until it exits. False if the wait runs out. */
export function lock(path: string, waitMs: number): boolean {
  const held = claims.get(path);
  if (held !== undefined) return renew(held);

  const claim = sidePath(path, `lock.${HOST}.${process.pid}`);
  const deadline = performance.now() + waitMs;
  for (;;) {
    writeFileSync(claim, "");
    if (!hasOtherClaim(path, claim)) break;
    rmSync(claim);
    if (performance.now() >= deadline) return false;
    // The pause is random, so that two writers that collided do not collide again.
    sleep(randomInt(LONGEST_PAUSE_MS));
  }
  claims.set(path, claim);
  const renewal = setInterval(() => renew(claim), RENEW_MS).unref();
  process.once("exit", () => {
    clearInterval(renewal);
    claims.delete(path);
    rmSync(claim, { force: true });
  });
  return true;
}

/** Whether this process has locked a file. */
export function isLocked(path: string): boolean {
  return claims.has(path);
}

/** Blocks the thread, for code that cannot await. */
export function sleep(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

/** False if another writer has removed the claim, as it may if this process was long suspended. */
function renew(claim: string): boolean {
  try {
    utimesSync(claim, new Date(), new Date());
    return true;
  } catch {
    return false;
  }
}

function hasOtherClaim(path: string, ownClaim: string): boolean {
  const prefix = sidePath(path, "lock.");
  const folder = dirname(path);
  for (const claim of readdirSync(folder).map((name) => join(folder, name))) {
    if (!claim.startsWith(prefix) || claim === ownClaim) continue;
    const renewed = statSync(claim, { throwIfNoEntry: false })?.mtimeMs;
    // This claim is gone, but its writer may create it again at any time, so do not remove it.
    if (renewed === undefined) continue;
    const [host, processId] = claim.slice(prefix.length).split(".");
    const isDead = host === HOST && !isRunning(Number(processId));
    if (!isDead && Date.now() - renewed < ABANDONED_MS) return true;
    rmSync(claim, { force: true });
  }
  return false;
}

function isRunning(processId: number): boolean {
  try {
    return process.kill(processId, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
