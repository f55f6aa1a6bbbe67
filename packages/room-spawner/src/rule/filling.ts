import type { Chance } from "@oddsmith/chance";
import type { Memory } from "./memory.js";
import type { CapRule, Counts, Part, PoolRule, TypeRule } from "./rules.js";
import type { Scene } from "./scene.js";
import type { Tally } from "./tally.js";

/** Why an enemy was asked for. */
export type RequestReason = "drawn" | "guaranteed" | "pack" | "summoned";

/** An enemy that a cap stopped, and whose place is still to fill. */
export interface Block {
  readonly type: TypeRule;
  readonly reason: RequestReason;
  readonly cap: CapRule;
}

/** The work that a room has waiting, as a list from the first to do. */
export type Job = { readonly next: Job | undefined } & (
  | { readonly kind: "guarantee"; readonly type: TypeRule; readonly count: number }
  | { readonly kind: "draw"; readonly pool: PoolRule; readonly count: number }
  | { readonly kind: "replace"; readonly block: Block }
);

/** A room that is being filled: all that the rest of it depends on. */
export interface Filling {
  readonly scene: Scene;
  /** The count or budget still to spend. Infinite where there is none. */
  readonly left: number;
  readonly jobs: Job | undefined;
  readonly tally: Tally;
  readonly memory: Memory;
}

/** Rolls an amount. One that is always 1 takes no draw. */
export function roll(counts: Counts, chance: Chance): number {
  return counts.least === 1 && counts.most === 1 ? 1 : chance.pick(counts);
}

/** Rolls how many times each pool is drawn from, and puts those draws before the other jobs. */
export function withDraws(
  draws: readonly Part<PoolRule>[],
  jobs: Job | undefined,
  chance: Chance,
): Job | undefined {
  if (draws.length === 0) return jobs;
  const rolled = draws.map(({ subject, counts }) => ({
    pool: subject,
    count: roll(counts, chance),
  }));
  return rolled.reduceRight<Job | undefined>(
    (next, { pool, count }) => (count > 0 ? { kind: "draw", next, pool, count } : next),
    jobs,
  );
}

/** Starts a room, in which `tally` already counts the run so far. */
export function begin(scene: Scene, tally: Tally, memory: Memory, chance: Chance): Filling {
  const left = scene.sizes ? chance.pick(scene.sizes) : Infinity;
  const jobs = scene.guaranteed.reduceRight<Job | undefined>(
    (next, type) => ({ kind: "guarantee", next, type, count: type.definition.guaranteed }),
    withDraws(scene.draws, undefined, chance),
  );
  return { scene, left, jobs, tally, memory };
}

export function isFilled({ jobs, left }: Filling): boolean {
  return jobs === undefined && (left === 0 || left === Infinity);
}
