import type { Key } from "@oddsmith/analysis";
import { freeUnder } from "../rule/caps.js";
import { type Filling, JOB, type Job, UNMETERED } from "../rule/filling.js";
import type { Counters, Rules } from "../rule/rules.js";
import type { Scope } from "../rule/scope.js";
import type { KeyWriter } from "./key-writer.js";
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

/** Each kind of job, and the end of the list. */
const JOB_DIGITS = Object.keys(JOB).length + 1;

/** The same for moments whose futures are the same. */
export function keyOf(writer: KeyWriter, rules: Rules, { filling, isBetween, scope }: Moment): Key {
  for (const { index } of rules.inputs.changing) writer.any(scope[index] as number);
  if (!writer.flag(isBetween)) writeWork(writer, rules, filling);
  // Places beyond what a room can still pay for will never be used, so they tell nothing apart.
  const usable = isBetween || isOwed(filling.jobs) ? UNMETERED : filling.left;
  writeCounters(writer, rules, filling.counters, usable);
  return writer.finish();
}

function writeWork(writer: KeyWriter, rules: Rules, { scene, left, jobs }: Filling): void {
  // Where an entry sets a var, `left` may have been rolled in another scene than this one.
  if (scene.sizes && rules.inputs.remembered.size > 0) writer.count(left);
  else if (scene.sizes) writer.add(left, scene.sizes.most + 1);
  for (let job = jobs; job; job = job.next) {
    writer.add(job.kind + 1, JOB_DIGITS);
    writer.add(job.pool, rules.allPools.length);
    writer.count(job.count);
  }
  writer.add(0, JOB_DIGITS);
}

function writeCounters(writer: KeyWriter, rules: Rules, counters: Counters, usable: number): void {
  for (const cap of rules.caps) {
    const free = freeUnder(counters, cap);
    writer.add(cap.field === "cap" ? Math.min(free, usable) : free, cap.limit + 1);
  }
  for (let index = rules.caps.length; index < counters.length; index++) {
    const limit = rules.counters[index]?.limit ?? Infinity;
    if (limit === Infinity) writer.count(counters[index] ?? 0);
    else writer.add(counters[index] ?? 0, limit + 1);
  }
}

/** Guarantees come whatever is left to spend. */
function isOwed(job: Job | undefined): boolean {
  if (!job) return false;
  return job.kind === JOB.guarantee || job.kind === JOB.replaceGuaranteed || isOwed(job.next);
}
