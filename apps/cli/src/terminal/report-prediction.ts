import { constants } from "node:os";
import { runInNewContext } from "node:vm";
import type { JsonOption } from "../options.js";
import { report } from "./output.js";
import { type Progress, ProgressLine, type Unit } from "./progress.js";
import { type Line, yellow } from "./text.js";

/** A prediction that a command makes, and how to show its result or any estimate of that. */
export interface PredictionJob<Result> {
  readonly unit: Unit;
  run(onProgress: (progress: Progress & { readonly estimate?: Result }) => void): Result;
  /** An estimate in a few words, for the line of progress. */
  headline(estimate: Result): string | undefined;
  /** By default, the result as it is. */
  json?(result: Result): object;
  draw(result: Result): readonly Line[];
}

const UNFINISHED = [yellow("Unfinished: stopped by Ctrl-C. This is the estimate so far."), ""];

/**
 * Runs a prediction under a line of progress, and prints its result. On Ctrl-C it prints the latest
 * estimate instead, marked as unfinished, and returns nothing.
 */
export function reportPrediction<Result extends object>(
  flags: JsonOption,
  job: PredictionJob<Result>,
): Result | undefined {
  const jsonOf = (result: Result): object => job.json?.(result) ?? result;
  const line = new ProgressLine(job.unit);
  let estimate: Result | undefined;
  let headline: string | undefined;
  const onProgress: Parameters<typeof job.run>[0] = (progress) => {
    if (progress.estimate && progress.estimate !== estimate) {
      estimate = progress.estimate;
      headline = job.headline(estimate);
    }
    line.onProgress({ ...progress, headline });
  };
  const result = untilCtrlC(() => line.during(() => job.run(onProgress)));
  if (result) {
    report(flags, jsonOf(result), () => job.draw(result));
    return result;
  }
  line.end();
  process.exitCode = 128 + constants.signals.SIGINT;
  const latest = estimate;
  if (latest)
    report(flags, { unfinished: true, ...jsonOf(latest) }, () => [
      ...UNFINISHED,
      ...job.draw(latest),
    ]);
  return undefined;
}

/** No listener can run during synchronous work, but Node can break out of a script on Ctrl-C. */
function untilCtrlC<T>(work: () => T): T | undefined {
  try {
    return runInNewContext("work()", { work }, { breakOnSigint: true, displayErrors: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException)?.code === "ERR_SCRIPT_EXECUTION_INTERRUPTED")
      return undefined;
    throw error;
  }
}
