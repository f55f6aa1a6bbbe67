import type { Progress } from "@oddsmith/chance";

/** A terminal's line is wiped afterward. A log keeps its lines, so it gets few. */
const TERMINAL = { quietMs: 2000, intervalMs: 100 };
const LOG = { quietMs: 10_000, intervalMs: 10_000 };
const CLEAR_LINE = "\r\u001b[K";

function describe({ phase, done, total }: Progress): string {
  const count = [done, total].flatMap((number) => number?.toLocaleString("en") ?? []).join(" of ");
  return `Still ${phase}: ${count} ${phase === "sampling" ? "games" : "states"}. Ctrl-C cancels.`;
}

/**
 * No listener can run during synchronous work, so Ctrl-C is left to end the process. The result
 * puts back whatever was listening for it.
 */
function letCtrlCThrough(): () => void {
  const listeners = process.rawListeners("SIGINT") as NodeJS.SignalsListener[];
  const { stdin } = process;
  const { isRaw } = stdin;
  process.removeAllListeners("SIGINT");
  if (isRaw) stdin.setRawMode(false);
  return () => {
    if (isRaw) stdin.setRawMode(true);
    for (const listener of listeners) process.on("SIGINT", listener);
  };
}

/** Shows how far long, synchronous work has come, on standard error. Quick work shows nothing. */
export class ProgressLine {
  readonly #pace = process.stderr.isTTY ? TERMINAL : LOG;
  #due = Infinity;
  /** Set once a line has been shown. */
  #restore: (() => void) | undefined;

  readonly onProgress = (progress: Progress): void => {
    if (performance.now() < this.#due) return;
    this.#due = performance.now() + this.#pace.intervalMs;
    this.#restore ??= letCtrlCThrough();
    const line = describe(progress);
    process.stderr.write(process.stderr.isTTY ? CLEAR_LINE + line : `${line}\n`);
  };

  during<T>(work: () => T): T {
    this.#due = performance.now() + this.#pace.quietMs;
    try {
      return work();
    } finally {
      if (this.#restore && process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
      this.#restore?.();
      this.#restore = undefined;
    }
  }
}

/** Runs one piece of work under a progress line. */
export function withProgress<T>(work: (onProgress: (progress: Progress) => void) => T): T {
  const line = new ProgressLine();
  return line.during(() => work(line.onProgress));
}
