// The rule that fills a room, one turn at a time. Spawning samples it, and the odds enumerate it.
import type { Chance } from "@oddsmith/chance";
import { type Choice, needsPack, typeOf } from "./choice.js";
import { type Block, type Filling, type Job, roll, withDraws } from "./filling.js";
import { remember } from "./memory.js";
import type { CapRule, EntryRule, Offer, TypeRule } from "./rules.js";
import { blockingCap, fitting, unmetNeed, withAdded } from "./tally.js";

/** Enemies of one type that come together. */
export interface Arrival {
  readonly type: TypeRule;
  readonly count: number;
  /** Above `count` where the roll was cut to what fits. */
  readonly rolled: number;
  /** The cap that cut it, unless the count or the budget did. */
  readonly cutBy: CapRule | undefined;
}

/** Why places stay empty. */
export type ShortReason = "all_capped" | "nothing_affordable" | "no_entry";

/** What one turn did. */
export interface Turn {
  readonly next: Filling;
  /** What was drawn, or came as a replacement. */
  readonly entry: EntryRule | undefined;
  readonly arrivals: readonly Arrival[];
  /** Set where it ended a count or a budget early, or the caps left one of the draws empty. */
  readonly short: ShortReason | undefined;
}

type JobOf<Kind> = Extract<Job, { kind: Kind }>;

const NOBODY: readonly Arrival[] = [];

/** Takes the turn of an unfilled room. Each finishes a job or lowers `left`, so every room ends. */
export function takeTurn(filling: Filling, choice: Choice | undefined, chance: Chance): Turn {
  const { jobs } = filling;
  if (!choice) return guarantee(filling, jobs as JobOf<"guarantee">);
  const offer = choice.offers.values.length > 0 ? chance.pick(choice.offers) : undefined;
  if (jobs?.kind === "replace") return replace(filling, offer);
  return offer ? deal(filling, choice, offer, chance) : dealNothing(filling, choice);
}

/** The jobs after this many of the first one's draws or enemies. */
function after(job: Job | undefined, done: number): Job | undefined {
  if (!job || job.kind === "replace" || job.count <= done) return job?.next;
  return { ...job, count: job.count - done };
}

function blocked(
  { scene, left, tally, memory }: Filling,
  block: Block,
  next: Job | undefined,
): Turn {
  const jobs: Job = { kind: "replace", next, block };
  const filling = { scene, left, jobs, tally, memory };
  return { next: filling, entry: undefined, arrivals: NOBODY, short: undefined };
}

/** Brings in enemies that are known to fit their caps. */
function admit(
  { scene, left, tally, memory }: Filling,
  { type, count }: Pick<Arrival, "type" | "count">,
  jobs: Job | undefined,
  entry?: EntryRule,
): Turn {
  const rest = Math.max(left - type.price * count, 0);
  const next = { scene, left: rest, jobs, tally: withAdded(tally, type, count), memory };
  const arrivals = [{ type, count, rolled: count, cutBy: undefined }];
  return { next, entry, arrivals, short: undefined };
}

function guarantee(filling: Filling, job: JobOf<"guarantee">): Turn {
  const { type } = job;
  const cap = blockingCap(filling.tally, type);
  if (cap) return blocked(filling, { type, reason: "guaranteed", cap }, after(job, 1));
  const count = fitting(filling.tally, type, job.count);
  return admit(filling, { type, count }, after(job, count));
}

function replace(filling: Filling, offer: Offer | undefined): Turn {
  const jobs = filling.jobs?.next;
  if (offer) {
    const type = typeOf(offer);
    const pool = needsPack(offer) ? filling.scene.rules.packs[type.index] : undefined;
    const rest: Job | undefined = pool ? { kind: "draw", next: jobs, pool, count: 1 } : jobs;
    return admit(filling, { type, count: 1 }, rest, offer.entry);
  }
  // Where types are drawn by weight, each of them has now been tried.
  const { size, byWeight } = filling.scene.rules;
  const isShort = size?.subject === byWeight && filling.left > 0;
  const next = { ...filling, left: isShort ? 0 : filling.left, jobs };
  return { next, entry: undefined, arrivals: NOBODY, short: isShort ? "all_capped" : undefined };
}

function dealNothing(filling: Filling, choice: Choice): Turn {
  const { scene, left, jobs, tally } = filling;
  const memory = remember(filling.memory, choice.menu, undefined);
  // With no job, the draw was from the room's own pool, which ends the room.
  const rest = jobs ? Math.max(left - 1, 0) : 0;
  const next = { scene, left: rest, jobs: after(jobs, 1), tally, memory };
  const reason = shortReasonOf(choice);
  const isShort = !jobs || (left === Infinity && reason === "all_capped");
  return { next, entry: undefined, arrivals: NOBODY, short: isShort ? reason : undefined };
}

function shortReasonOf({ menu, leftOut }: Choice): ShortReason {
  if (leftOut.some(({ cap }) => cap)) return "all_capped";
  const isTooDear =
    menu.pool.name === null
      ? menu.offers.values.length > 0
      : leftOut.some(({ reason }) => reason === "cost");
  return isTooDear ? "nothing_affordable" : "no_entry";
}

function deal(filling: Filling, { menu }: Choice, offer: Offer, chance: Chance): Turn {
  const { entry } = offer;
  const isReplaced = menu.pool.name === null;
  let jobs = after(filling.jobs, 1);
  const cap = isReplaced ? unmetNeed(filling.tally, offer.needs) : undefined;
  if (cap) return blocked(filling, { type: typeOf(offer), reason: "drawn", cap }, jobs);

  const { arrivals, tally, spent } = rollSpawns(filling, offer, chance);
  const cutBy = isReplaced ? arrivals[0]?.cutBy : undefined;
  if (cutBy) {
    jobs = {
      kind: "replace",
      next: jobs,
      block: { type: typeOf(offer), reason: "pack", cap: cutBy },
    };
  }
  const withInner = withDraws(offer.draws, jobs, chance);
  const gaveNothing = spent === 0 && withInner === jobs && !cutBy;
  const left = filling.left - (gaveNothing ? 1 : spent);
  const memory = remember(filling.memory, menu, entry);
  const next = { scene: filling.scene, left, jobs: withInner, tally, memory };
  return { next, entry, arrivals, short: undefined };
}

/** Each type's least is set aside first, so that a large roll of one never crowds out another. */
function rollSpawns(filling: Filling, { spawns }: Offer, chance: Chance) {
  let { tally } = filling;
  let spent = 0;
  for (const { subject: type, counts } of spawns) {
    tally = withAdded(tally, type, counts.least);
    spent += type.price * counts.least;
  }
  const arrivals: Arrival[] = [];
  for (const { subject: type, counts } of spawns) {
    const rolled = roll(counts, chance);
    const paidFor = Math.min(
      rolled - counts.least,
      Math.floor((filling.left - spent) / type.price),
    );
    const extra = fitting(tally, type, paidFor);
    tally = withAdded(tally, type, extra);
    spent += type.price * extra;
    const cutBy = extra < paidFor ? blockingCap(tally, type) : undefined;
    arrivals.push({ type, count: counts.least + extra, rolled, cutBy });
  }
  return { arrivals, tally, spent };
}
