import { type Remote, wrap } from "comlink";
import type { Jobs } from "./book.worker.js";

export interface BookWorker {
  /** Runs a job. It never settles if the worker is stopped first. */
  run<T>(job: (jobs: Remote<Jobs>) => Promise<T>): Promise<T>;
  stop(): void;
}

export function startWorker(): BookWorker {
  const worker = new Worker(new URL("./book.worker.ts", import.meta.url), { type: "module" });
  const jobs = wrap<Jobs>(worker);
  let crash: Error | undefined;
  const waiting = new Set<(error: Error) => void>();
  worker.onerror = ({ message }) => {
    crash = new Error(message || "The worker did not start.");
    for (const reject of waiting) reject(crash);
  };
  return {
    run: (job) =>
      new Promise((resolve, reject) => {
        if (crash) throw crash;
        waiting.add(reject);
        job(jobs)
          .then(resolve, reject)
          .finally(() => waiting.delete(reject));
      }),
    stop: () => worker.terminate(),
  };
}

/** Runs one job in a worker of its own. */
export function runAlone<T>(job: (jobs: Remote<Jobs>) => Promise<T>): Promise<T> {
  const worker = startWorker();
  return worker.run(job).finally(worker.stop);
}
