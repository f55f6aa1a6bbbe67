import type { Key } from "@oddsmith/analysis";
import { replacementsOf } from "../rule/choice.js";
import { type Filling, type Job, UNMETERED } from "../rule/filling.js";
import type { Memory } from "../rule/memory.js";
import type { Rules } from "../rule/rules.js";
import { freeUnder } from "../rule/tally.js";
import type { KeyWriter } from "./key-writer.js";
import type { Outcome } from "./outcome.js";

/** A point in a run: within a room, or between two. */
export interface Moment {
  /** Between rooms, only its tally of the run's caps and its memory count. */
  readonly filling: Filling;
  readonly isBetween: boolean;
  /** The number of this room or the next. It stays 1 if no formula reads it. */
  readonly room: number;
  /** For each watched type: its `since` in this room, and in the next if no more of it come. */
  readonly since: readonly number[];
  readonly sinceNext: readonly number[];
  /** What the turn that led here did. */
  readonly outcome: Outcome | undefined;
}

const JOB_KINDS = { guarantee: 1, draw: 2, replace: 3 } as const;

/** The same for moments whose futures are the same. */
export function keyOf(writer: KeyWriter, rules: Rules, moment: Moment): Key {
  const { filling, since, sinceNext } = moment;
  if (rules.reads.has("room")) writer.count(moment.room);
  for (let index = 0; index < since.length; index++) {
    writer.count(since[index] ?? 0);
    writer.flag(sinceNext[index] === 0);
  }
  writeMemory(writer, rules, filling.memory);
  if (!writer.flag(moment.isBetween)) {
    const { sizes } = filling.scene;
    if (sizes) writer.add(filling.left, sizes.most + 1);
    writeJobs(writer, rules, filling.jobs);
  }
  // Places beyond what a room can still pay for will never be used, so they tell nothing apart.
  const usable = moment.isBetween || isOwed(filling.jobs) ? UNMETERED : filling.left;
  for (const cap of rules.caps) {
    const free = freeUnder(filling.tally, cap);
    writer.add(cap.field === "cap" ? Math.min(free, usable) : free, cap.limit + 1);
  }
  return writer.finish();
}

/** Guarantees come whatever is left to spend. */
function isOwed(job: Job | undefined): boolean {
  if (job?.kind === "replace" && job.block.reason === "guaranteed") return true;
  return job !== undefined && (job.kind === "guarantee" || isOwed(job.next));
}

function writeMemory(writer: KeyWriter, { remembering }: Rules, memory: Memory): void {
  for (const pool of remembering) {
    const { dealt = [], recent = [] } = memory.get(pool) ?? {};
    if (pool.isBag) for (const { index } of pool.entries) writer.count(dealt[index] ?? 0);
    for (let back = 1; back <= pool.noRepeat; back++) {
      writer.add((recent[recent.length - back] ?? -1) + 1, pool.entries.length + 1);
    }
  }
}

function writeJobs(writer: KeyWriter, rules: Rules, first: Job | undefined): void {
  for (let job = first; job; job = job.next) {
    writer.add(JOB_KINDS[job.kind], 4);
    if (job.kind === "replace") {
      writer.add(replacementsOf(rules, job.block.type).index, rules.poolCount);
      writer.flag(job.block.reason === "guaranteed");
    } else {
      writer.add(job.kind === "draw" ? job.pool.index : job.type.index, rules.poolCount);
      writer.count(job.count);
    }
  }
  writer.add(0, 4);
}
