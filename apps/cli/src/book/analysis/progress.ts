import type { Progress } from "@oddsmith/gamebook-agent/solver";

/** Quick work shows nothing. */
const QUIET_MS = 1000;
const TERMINAL_INTERVAL_MS = 100;
const LOG_INTERVAL_MS = 3000;
const CLEAR_LINE = "\r\u001b[K";

function describe({ phase, done, total }: Progress): string {
  const count = [done, total].flatMap((number) => number?.toLocaleString("en") ?? []).join(" of ");
  return `Still ${phase}: ${count} ${phase === "sampling" ? "games" : "states"}. Ctrl-C cancels.`;
}

/** Shows the progress of synchronous work on standard error. Ctrl-C simply ends the process. */
export function withProgress<T>(work: (onProgress: (progress: Progress) => void) => T): T {
  const { stderr } = process;
  let due = performance.now() + QUIET_MS;
  let hasShown = false;
  try {
    return work((progress) => {
      if (performance.now() < due) return;
      due = performance.now() + (stderr.isTTY ? TERMINAL_INTERVAL_MS : LOG_INTERVAL_MS);
      stderr.write(stderr.isTTY ? CLEAR_LINE + describe(progress) : `${describe(progress)}\n`);
      hasShown = true;
    });
  } finally {
    if (hasShown && stderr.isTTY) stderr.write(CLEAR_LINE);
  }
}
