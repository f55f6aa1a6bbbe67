import { constants } from "node:os";

/** What Ctrl-C, `kill` and a closed terminal send. */
export const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Aborts when the process is asked to stop, so that a game can be saved. Asking again ends it. */
export function interruptSignal(): AbortSignal {
  const interrupt = new AbortController();
  for (const name of STOP_SIGNALS) {
    process.once(name, () => {
      // Ctrl-C is one way to quit a game. Whoever sent another signal expects the shell's status.
      if (name !== "SIGINT") process.exitCode = 128 + constants.signals[name];
      interrupt.abort();
    });
  }
  return interrupt.signal;
}
