import { freeUnder } from "../rule/caps.js";
import { type Filling, JOB, type Job, UNMETERED } from "../rule/filling.js";
import type { Scope } from "../rule/scope.js";
import type { Outcome } from "./outcome.js";

/** A point in a run: within a room, or between two. */
export interface Moment {
  /** Between rooms, only its counters count. */
  readonly filling: Filling;
  readonly isBetween: boolean;
  /** The values of the inputs. Between rooms, they are those of the next one. */
  readonly scope: Scope;
  /** What the turn that led here did. */
  readonly outcome: Outcome | undefined;
}

/** All that a moment's future depends on: the inputs and counters that its table declares, and its work. */
export function numbersOf({ filling, isBetween, scope }: Moment): number[] {
  const { scene, counters, left, jobs } = filling;
  const { inputs, caps } = scene.rules;
  const numbers = counters.slice();
  // Places beyond what a room can still pay for will never be used, so they tell nothing apart.
  const usable = isBetween || isOwed(jobs) ? UNMETERED : left;
  for (const cap of caps) {
    if (cap.field === "cap") numbers[cap.index] = Math.min(freeUnder(counters, cap), usable);
  }
  for (const { index } of inputs.changing) numbers.push(scope[index] as number);
  numbers.push(Number(isBetween), left);
  for (let job = jobs; job; job = job.next) numbers.push(job.kind, job.pool, job.count);
  return numbers;
}

/** Guarantees come whatever is left to spend. */
function isOwed(job: Job | undefined): boolean {
  if (!job) return false;
  return job.kind === JOB.guarantee || job.kind === JOB.replaceGuaranteed || isOwed(job.next);
}
