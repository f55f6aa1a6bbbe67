import type { Chance } from "@oddsmith/chance";
import { isAlwaysOne } from "./counts.js";
import type { Memory } from "./memory.js";
import type { Arrival, CapRule, Counts, EntryRule, Part, PoolRule, TypeRule } from "./rules.js";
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

/** Why places stay empty. */
export type ShortReason = "all_capped" | "nothing_affordable" | "no_entry";

/** A room that is being filled: all that the rest of it depends on, and what its last turn did. */
export interface Filling {
  readonly scene: Scene;
  /** The count or budget still to spend, or `UNMETERED`. */
  readonly left: number;
  readonly jobs: Job | undefined;
  readonly tally: Tally;
  readonly memory: Memory;
  /** What was drawn, or came as a replacement. */
  readonly entry: EntryRule | undefined;
  readonly arrivals: readonly Arrival[];
  /** Set where the turn ended a count or a budget early, or the caps left a draw empty. */
  readonly short: ShortReason | undefined;
}

/** What is left where there is no count or budget. It pays for anything, and never falls. */
export const UNMETERED = 1e9;

export const NOBODY: readonly Arrival[] = [];

export function spend(left: number, amount: number): number {
  return left === UNMETERED ? left : Math.max(left - amount, 0);
}

/** A room before its first turn. */
export function fillingOf(
  scene: Scene,
  left: number,
  jobs: Job | undefined,
  tally: Tally,
  memory: Memory,
): Filling {
  return { scene, left, jobs, tally, memory, entry: undefined, arrivals: NOBODY, short: undefined };
}

/** Rolls an amount. One that is always 1 takes no draw. */
export function roll(counts: Counts, chance: Chance): number {
  return isAlwaysOne(counts) ? 1 : chance.pick(counts);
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
  const { sizes, draws, guaranteed } = scene;
  const left = sizes ? chance.pick(sizes) : UNMETERED;
  let jobs = withDraws(draws, undefined, chance);
  for (let index = guaranteed.length - 1; index >= 0; index--) {
    const type = guaranteed[index] as TypeRule;
    jobs = { kind: "guarantee", next: jobs, type, count: type.definition.guaranteed };
  }
  return fillingOf(scene, left, jobs, tally, memory);
}

export function isFilled({ jobs, left }: Filling): boolean {
  return jobs === undefined && (left === 0 || left === UNMETERED);
}
