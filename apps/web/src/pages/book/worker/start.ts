import { connect, type JobWorker } from "../../../state/jobs/worker.js";
import type { Jobs } from "./book.worker.js";

export type BookWorker = JobWorker<Jobs>;

export function startWorker(): BookWorker {
  return connect(new Worker(new URL("./book.worker.ts", import.meta.url), { type: "module" }));
}
