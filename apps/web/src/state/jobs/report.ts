// The worker's side of a job.
import type { Progress } from "@oddsmith/analysis";

/** What a job tells the page before it ends: how far it is, or the part that is ready. */
export type Report<Answer> = (news: {
  readonly progress?: Progress;
  readonly answer?: Answer;
}) => void;

const REPORT_INTERVAL = 150;

/** An `onProgress` that reports no more often than a person can read. */
export function progressTo(report: Report<never>): (progress: Progress) => void {
  let due = 0;
  return (progress) => {
    if (performance.now() < due) return;
    due = performance.now() + REPORT_INTERVAL;
    report({ progress });
  };
}
