import { type Remote, wrap } from "comlink";

/** A worker, and the functions that it exposes. */
export interface JobWorker<Jobs> {
  /** Runs a job. It never settles if the worker is stopped first. */
  run<T>(job: (jobs: Remote<Jobs>) => Promise<T>): Promise<T>;
  stop(): void;
}

export function connect<Jobs>(worker: Worker): JobWorker<Jobs> {
  const jobs = wrap<Jobs>(worker);
  const waiting = new Set<(error: Error) => void>();
  let crash: Error | undefined;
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

/** Runs one job, and then ends the worker. */
export function runOnce<Jobs, T>(
  worker: JobWorker<Jobs>,
  job: (jobs: Remote<Jobs>) => Promise<T>,
): Promise<T> {
  return worker.run(job).finally(worker.stop);
}
