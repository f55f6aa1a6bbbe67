import { describeValue, fail } from "@oddsmith/validation";

/** Returns a limit that is a whole number from 1, or `Infinity`. */
export function checkLimit(name: string, limit: number): number {
  if (limit === Infinity || (Number.isInteger(limit) && limit >= 1)) return limit;
  const message = `Expected a whole number of at least 1, found ${describeValue(limit)}.`;
  return fail("out_of_range", [name], message);
}

/** Throws the signal's reason if it has aborted. `throwIfAborted` is newer than what we run on. */
export function checkSignal(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw signal.reason ?? new Error("Aborted.");
}
