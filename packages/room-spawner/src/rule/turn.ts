// The rule that fills a room, one turn at a time. Spawning samples it, and the odds enumerate it.
import type { Chance } from "@oddsmith/chance";
import { needsPack, typeOf } from "./choice.js";
import {
  type Block,
  type Filling,
  type Job,
  NOBODY,
  roll,
  type ShortReason,
  spend,
  UNMETERED,
  withDraws,
} from "./filling.js";
import { remember } from "./memory.js";
import type { Choice } from "./menu.js";
import type { Arrival, EntryRule, Offer, TypeRule } from "./rules.js";
import { blockingCap, fitting, unmetNeed, withAdded } from "./tally.js";

type Guarantee = Extract<Job, { kind: "guarantee" }>;

/** Takes the turn of an unfilled room. Each finishes a job or lowers `left`, so every room ends. */
export function takeTurn(filling: Filling, choice: Choice | undefined, chance: Chance): Filling {
  const { jobs } = filling;
  if (!choice) return guarantee(filling, jobs as Guarantee);
  const offer = choice.offers.values.length > 0 ? chance.pick(choice.offers) : undefined;
  if (jobs?.kind === "replace") return offer ? replace(filling, offer) : replaceNobody(filling);
  return offer ? deal(filling, choice, offer, chance) : dealNothing(filling, choice);
}

/** The jobs after this many of the first one's draws or enemies. */
function after(job: Job | undefined, done: number): Job | undefined {
  if (!job || job.kind === "replace" || job.count <= done) return job?.next;
  const { next } = job;
  const count = job.count - done;
  return job.kind === "draw"
    ? { kind: job.kind, next, pool: job.pool, count }
    : { kind: job.kind, next, type: job.type, count };
}

/** A turn in which nobody comes. */
function pass(filling: Filling, left: number, jobs: Job | undefined, short?: ShortReason): Filling {
  const { scene, tally, memory } = filling;
  return { scene, left, jobs, tally, memory, entry: undefined, arrivals: NOBODY, short };
}

function blocked(filling: Filling, block: Block, next: Job | undefined): Filling {
  return pass(filling, filling.left, { kind: "replace", next, block });
}

/** Brings in enemies that are known to fit their caps. */
function admit(
  filling: Filling,
  type: TypeRule,
  count: number,
  jobs?: Job,
  entry?: EntryRule,
): Filling {
  const { scene, memory } = filling;
  const left = spend(filling.left, type.price * count);
  const tally = withAdded(filling.tally, type, count);
  const arrivals = [{ type, count, rolled: count, cutBy: undefined }];
  return { scene, left, jobs, tally, memory, entry, arrivals, short: undefined };
}

function guarantee(filling: Filling, job: Guarantee): Filling {
  const { type } = job;
  const cap = blockingCap(filling.tally, type);
  if (cap) return blocked(filling, { type, reason: "guaranteed", cap }, after(job, 1));
  const count = fitting(filling.tally, type, job.count);
  return admit(filling, type, count, after(job, count));
}

function replace(filling: Filling, offer: Offer): Filling {
  const { scene, left, tally, jobs } = filling;
  const type = typeOf(offer);
  const next = jobs?.next;
  const pool = needsPack(offer) ? scene.rules.packs[type.index] : undefined;
  if (!pool) return admit(filling, type, 1, next, offer.entry);
  // One takes the blocked place and a pack follows, unless there is room only for the pack.
  const both = 1 + offer.price / type.price;
  const count = both * type.price <= left && !blockingCap(tally, type, both) ? 1 : 0;
  return admit(filling, type, count, { kind: "draw", next, pool, count: 1 }, offer.entry);
}

function replaceNobody(filling: Filling): Filling {
  const { scene, left, jobs } = filling;
  // Where types are drawn by weight, each of them has now been tried.
  const isOver = scene.rules.size?.subject === scene.rules.byWeight && left > 0;
  return isOver ? pass(filling, 0, jobs?.next, "all_capped") : pass(filling, left, jobs?.next);
}

function dealNothing(filling: Filling, choice: Choice): Filling {
  const { left, jobs } = filling;
  const reason = shortReasonOf(choice);
  const drawn = { ...filling, memory: remember(filling.memory, choice, undefined) };
  // With no job, the draw was from the room's own pool, which ends the room.
  if (!jobs) return pass(drawn, 0, undefined, reason);
  const isShort = left === UNMETERED && reason === "all_capped";
  return pass(drawn, spend(left, 1), after(jobs, 1), isShort ? reason : undefined);
}

function shortReasonOf({ menu, leftOut }: Choice): ShortReason {
  if (leftOut.some(({ cap }) => cap)) return "all_capped";
  const isTooDear =
    menu.pool.name === null
      ? menu.whole.offers.values.length > 0
      : leftOut.some(({ reason }) => reason === "cost");
  return isTooDear ? "nothing_affordable" : "no_entry";
}

function deal(filling: Filling, choice: Choice, offer: Offer, chance: Chance): Filling {
  const { entry } = offer;
  const isReplaced = choice.menu.pool.name === null;
  let jobs = after(filling.jobs, 1);
  const cap = isReplaced ? unmetNeed(filling.tally, offer.needs) : undefined;
  if (cap) return blocked(filling, { type: typeOf(offer), reason: "drawn", cap }, jobs);

  const arrivals = offer.certain ?? rollSpawns(filling, offer, chance);
  let { tally } = filling;
  let spent = 0;
  for (let index = 0; index < arrivals.length; index++) {
    const { type, count, cutBy } = arrivals[index] as Arrival;
    tally = withAdded(tally, type, count);
    spent += type.price * count;
    if (!isReplaced || !cutBy) continue;
    jobs = { kind: "replace", next: jobs, block: { type, reason: "pack", cap: cutBy } };
  }
  const withInner = withDraws(offer.draws, jobs, chance);
  const gaveNothing = spent === 0 && withInner === jobs && jobs?.kind !== "replace";
  const left = spend(filling.left, gaveNothing ? 1 : spent);
  const memory = remember(filling.memory, choice, entry);
  const { scene } = filling;
  return { scene, left, jobs: withInner, tally, memory, entry, arrivals, short: undefined };
}

/** Each type's least is set aside first, so that a large roll of one never crowds out another. */
function rollSpawns(filling: Filling, { spawns }: Offer, chance: Chance): Arrival[] {
  let { tally, left } = filling;
  for (const { subject: type, counts } of spawns) {
    tally = withAdded(tally, type, counts.least);
    left = spend(left, type.price * counts.least);
  }
  return spawns.map(({ subject: type, counts }) => {
    const rolled = roll(counts, chance);
    const paidFor = Math.min(rolled - counts.least, affordable(left, type.price));
    const extra = fitting(tally, type, paidFor);
    tally = withAdded(tally, type, extra);
    left = spend(left, type.price * extra);
    const cutBy = extra < paidFor ? blockingCap(tally, type) : undefined;
    return { type, count: counts.least + extra, rolled, cutBy };
  });
}

function affordable(left: number, price: number): number {
  return left === UNMETERED ? left : Math.floor(left / price);
}
