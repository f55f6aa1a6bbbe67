// What a room may get next. Nothing here is random.
import { type Block, type Filling, UNMETERED } from "./filling.js";
import { type PoolMemory, recall } from "./memory.js";
import type { Choice, LeftOut, Menu } from "./menu.js";
import { keepOnly, reweighed } from "./outcomes.js";
import type { Offer, PoolRule, Rules, TypeRule } from "./rules.js";
import { blockingCap, unmetNeed } from "./tally.js";

/** The choices of the inner pools that have been looked into. Many entries may name one pool. */
type Inner = Map<PoolRule, Choice>;

/** What the next turn of an unfilled room picks among. A guarantee picks nothing. */
export function nextChoice(filling: Filling): Choice | undefined {
  const { jobs, scene } = filling;
  if (jobs?.kind === "guarantee") return undefined;
  if (jobs?.kind === "replace") return standIns(filling, jobs.block);
  const menu = scene.menu(jobs?.pool ?? (scene.rules.size?.subject as PoolRule));
  if (menu.pool.name !== null) return sift(menu, filling, undefined);
  return menu.within(filling.left);
}

/** A bag none of whose copies can be drawn is filled up again, if that gives anything to draw. */
function sift(menu: Menu, filling: Filling, known: Inner | undefined): Choice {
  const memory = recall(filling.memory, menu);
  const choice = siftWith(memory, menu, filling, known);
  if (!menu.pool.isBag || choice.offers.values.length > 0) return choice;
  const refilled = siftWith({ dealt: [], recent: memory.recent }, menu, filling, known);
  return refilled.offers.values.length > 0 ? { ...refilled, refills: true } : choice;
}

function siftWith(memory: PoolMemory, menu: Menu, filling: Filling, known?: Inner): Choice {
  let inner = known;
  let leftOut: LeftOut[] | undefined;
  const offers = reweighed(menu.whole.offers, (offer, weight) => {
    let bar = barOn(offer, menu, memory, filling);
    // A count or a budget is not wasted on pools that have nothing to give.
    if (!bar && filling.left < UNMETERED && offer.spawns.length === 0 && offer.draws.length > 0) {
      inner ??= new Map();
      if (areEmpty(offer, filling, inner)) bar = { entry: offer.entry, reason: "empty" };
    }
    if (!bar) return menu.pool.isBag ? weight - (memory.dealt[offer.entry.index] ?? 0) : weight;
    leftOut ??= menu.whole.leftOut.slice();
    leftOut.push(bar);
    return 0;
  });
  return { menu, offers, leftOut: leftOut ?? menu.whole.leftOut };
}

function barOn(
  offer: Offer,
  menu: Menu,
  memory: PoolMemory,
  filling: Filling,
): LeftOut | undefined {
  const { entry } = offer;
  if (menu.pool.isBag && (memory.dealt[entry.index] ?? 0) >= (menu.copies[entry.index] ?? 0)) {
    return { entry, reason: "dealt" };
  }
  if (memory.recent.includes(entry.index)) return { entry, reason: "no_repeat" };
  if (offer.price > filling.left) return { entry, reason: "cost" };
  const cap = unmetNeed(filling.tally, offer.needs);
  return cap && { entry, reason: "cap", cap };
}

function areEmpty({ draws }: Offer, filling: Filling, inner: Inner): boolean {
  return draws.every(({ subject }) => {
    const choice = inner.get(subject) ?? sift(filling.scene.menu(subject), filling, inner);
    inner.set(subject, choice);
    return choice.offers.values.length === 0;
  });
}

/** The pool that replaces a type first: on entry, in mid-fight and on restoring. */
export function replacementsOf(rules: Rules, type: TypeRule): PoolRule {
  return rules.replacements[type.index] ?? rules.byWeight;
}

/** The type of an offer from a pool of types. */
export function typeOf({ entry }: Offer): TypeRule {
  return entry.types[0] as TypeRule;
}

/** Whether a type never comes alone. As a replacement, it brings its pack. */
export function needsPack({ spawns }: Offer): boolean {
  return (spawns[0]?.counts.least ?? 1) > 1;
}

/** A cap must not shrink a room, so the search goes on past the blocked type's own list. */
function standIns({ scene, tally, left }: Filling, block: Block): Choice {
  // A guarantee is kept whatever it costs.
  const funds = block.reason === "guaranteed" ? UNMETERED : left;
  const fits = (offer: Offer): boolean => {
    const type = typeOf(offer);
    if (!needsPack(offer)) return type.price <= funds && !blockingCap(tally, type);
    return offer.price <= left && !unmetNeed(tally, offer.needs);
  };
  const among = (pool: PoolRule): Choice => {
    const menu = scene.menu(pool);
    return { menu, offers: keepOnly(menu.whole.offers, fits), leftOut: [] };
  };
  const { rules } = scene;
  let choice = among(replacementsOf(rules, block.type));
  for (const pool of [rules.byWeight, rules.reserves]) {
    if (choice.offers.values.length === 0) choice = among(pool);
  }
  return choice;
}
