import type { ChildProcess } from "node:child_process";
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

/** Kills a child that has nothing to save when this process is stopped, so that none is left. */
export function killOnStop(child: ChildProcess): void {
  const stop = (name: NodeJS.Signals): void => {
    child.kill("SIGKILL");
    // This listener is gone by now, so the signal ends the process as it would have.
    process.kill(process.pid, name);
  };
  for (const name of STOP_SIGNALS) process.once(name, stop);
  child.once("exit", () => {
    for (const name of STOP_SIGNALS) process.off(name, stop);
  });
}
