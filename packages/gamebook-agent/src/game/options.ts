import { checkInteger } from "@oddsmith/validation";

/** Returns a limit that is a whole number from 1, or `Infinity`. */
export function checkLimit(name: string, limit: number): number {
  return limit === Infinity ? limit : checkInteger([name], limit, 1);
}

/** Throws the signal's reason if it has aborted. `throwIfAborted` is newer than what we run on. */
export function checkSignal(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw signal.reason ?? new Error("Aborted.");
}
