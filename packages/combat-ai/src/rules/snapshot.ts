// Between a battle as plain JSON, and the form that the rules work on.
import { hasOwn, setOwn } from "@oddsmith/validation";
import type { EncounterRules } from "../format/code-rules.js";
import type { Encounter, Enemy, Player } from "../format/encounter.js";
import type { MoveState } from "../format/move.js";
import type { EncounterEvent } from "../format/steps.js";
import { Battle } from "./battle.js";
import { type Combatant, ENDLESS, FLED, NO_SLOT } from "./combatant.js";
import { closeFocusGaps } from "./focus.js";
import { actionOf, planOf, savedChoice, setPlan } from "./plans.js";
import { Setup } from "./setup.js";

export function openBattle(
  base: Encounter,
  rules?: EncounterRules,
  events?: EncounterEvent[],
): Battle {
  const setup = new Setup(base, rules);
  return resume(new Battle(setup, setup.layout.initialValues(), events));
}

/** Puts a battle that has its initial values at the turn at which it was saved. */
export function resume(battle: Battle): Battle {
  const { base, slots, players, cycleOf } = battle.setup;
  const { fighters } = battle.wave;
  const hasActed = ({ id }: Combatant): boolean => base.acted.includes(id);
  base.order?.forEach((id, place) => {
    battle.set(
      slots.order[place] as number,
      (fighters.find((each) => each.id === id) as Combatant).index,
    );
  });
  for (const player of players.filter(hasActed)) battle.set(slots.early[player.index] as number, 1);
  battle.giveTurnFrom(0);
  while (battle.actor && hasActed(battle.actor)) battle.passTurn(battle.actor);
  for (const player of base.simultaneous ? players : []) {
    const action = base.plans?.find(({ playerId }) => playerId === player.id);
    setPlan(battle, player, action && savedChoice(battle, player, action));
  }
  battle.set(slots.cycle, cycleOf(base.round));
  closeFocusGaps(battle);
  return battle;
}

/** A combatant as plain JSON, as it is now. */
export function memberOf(battle: Battle, fighter: Combatant): Player | Enemy {
  const { member } = fighter;
  const monster = { ...member.monster, hp: battle.get(fighter.hp) };
  for (const stat of fighter.stats) {
    if (stat && stat.slot !== NO_SLOT) setOwn<unknown>(monster, stat.name, battle.get(stat.slot));
  }
  const { buffs } = fighter.buffsIn(battle);
  // A list that has been emptied stays, however many steps ago it was filled.
  const isBuffed = (event: EncounterEvent): boolean =>
    event.kind === "buff_added" && event.target === fighter.id;
  if (buffs.length > 0 || monster.buffs || battle.events?.some(isBuffed)) monster.buffs = buffs;
  const now: Record<string, unknown> = { ...member, monster };
  if (battle.get(fighter.presence) === FLED) now.hasFled = true;
  for (const { kind, name, left } of battle.setup.abilities[fighter.index] ?? []) {
    now[`${kind}s`] = { ...(now[`${kind}s`] as object), [name]: battle.get(left) };
  }
  putUnlessEmpty(now, "moveState", moveStatesOf(battle, fighter));
  if (battle.setup.statuses.length > 0) putUnlessEmpty(now, "status", statusesOf(battle, fighter));
  return now as object as Player | Enemy;
}

function putUnlessEmpty(
  member: Record<string, unknown>,
  key: string,
  entries: [string, unknown][],
): void {
  if (entries.length > 0) member[key] = Object.fromEntries(entries);
  else if (key in member) delete member[key];
}

function moveStatesOf(battle: Battle, fighter: Combatant): [string, MoveState][] {
  const valueIn = (slot: number): number => (slot === NO_SLOT ? 0 : battle.get(slot));
  return battle
    .movesOf(fighter)
    .map(({ name = "", used, wait }): [string, MoveState] => [
      name,
      { used: valueIn(used), wait: valueIn(wait) },
    ])
    .filter(([, { used, wait }]) => used > 0 || wait > 0);
}

function statusesOf(battle: Battle, fighter: Combatant): [string, number | true][] {
  return battle.setup.statuses.flatMap(({ name, index }): [string, number | true][] => {
    const rounds = battle.get(fighter.statuses[index] as number);
    return rounds === 0 ? [] : [[name, rounds === ENDLESS || rounds]];
  });
}

/** A battle as plain JSON. Fields that the rules do not know are kept. */
export function encounterOf(battle: Battle, rng: Encounter["rng"]): Encounter {
  const { round, hits } = battle.setup.slots;
  const recentTargets = focusOf(
    battle,
    hits.map((slot) => battle.get(slot)),
  );
  return describe(battle, { round: battle.get(round), recentTargets, rng });
}

function focusOf({ setup }: Battle, hits: readonly number[]): Encounter["recentTargets"] {
  return Object.fromEntries(
    setup.focusIds.flatMap((id, index) => (hits[index] ? [[id, hits[index]]] : [])),
  );
}

function plansOf(battle: Battle): Encounter["plans"] {
  return battle.setup.players.flatMap((player) => {
    const plan = planOf(battle, player);
    return plan ? actionOf(player, plan.choice) : [];
  });
}

function describe(
  battle: Battle,
  rest: Pick<Encounter, "round" | "recentTargets" | "rng">,
): Encounter {
  const { base, slots, players, initiative, ruleset } = battle.setup;
  const { format, version, kind, profile, phaseThresholds, rewardsPaid } = base;
  const { enemies, fighters } = battle.wave;
  const order = fighters.map((_, place) => battle.fighterAt(place, fighters));
  const hasActed = ({ isPlayer, index }: Combatant, place: number): boolean => {
    if (place < battle.get(slots.turn)) return isPlayer || initiative !== undefined;
    return isPlayer && battle.get(slots.early[index] as number) === 1;
  };
  // Spelled out, since spreading a battle that was itself spread takes longer than the whole step.
  const encounter = {
    format,
    version,
    kind,
    players: players.map((each) => memberOf(battle, each) as Player),
    enemies: enemies.map((each) => memberOf(battle, each) as Enemy),
    profile,
    phaseThresholds,
    round: rest.round,
    phase: battle.get(slots.phase),
    acted: order
      .filter((each, place) => hasActed(each, place) && each.isStanding(battle))
      .map(({ id }) => id),
    recentTargets: rest.recentTargets,
    outcome: battle.outcome,
    rewardsPaid,
    rng: rest.rng,
  };
  if (base.simultaneous) Object.assign(encounter, { plans: plansOf(battle) });
  else if (initiative) Object.assign(encounter, { order: order.map(({ id }) => id) });
  if (base.supplies) {
    const supplies = [...ruleset.supplies].map(([name, slot]) => [name, battle.get(slot)]);
    Object.assign(encounter, { supplies: Object.fromEntries(supplies) });
  }
  if (base.waves) Object.assign(encounter, { wave: battle.get(slots.wave) });
  for (const key in base) {
    if (!hasOwn(encounter, key)) setOwn<unknown>(encounter, key, base[key as keyof Encounter]);
  }
  return encounter;
}

/** The battle as it is now, for a game's code. It is built only if that code asks for it. */
export function viewOf(battle: Battle): () => Encounter {
  const now = new Battle(battle.setup, battle.values.slice());
  now.trace = battle.trace;
  let view: Encounter | undefined;
  return () => {
    view ??= battle.events ? encounterOf(now, now.setup.base.rng) : viewWithCounters(now);
    return view;
  };
}

/** In a prediction, reading a counter multiplies the states. So code reads those only if it must. */
function viewWithCounters(now: Battle): Encounter {
  const { base, slots } = now.setup;
  return Object.defineProperties(describe(now, base), {
    round: { get: () => now.get(slots.round) },
    recentTargets: {
      get: () =>
        focusOf(
          now,
          slots.hits.map((slot) => now.get(slot)),
        ),
    },
  });
}
