// Between a battle as plain JSON, and the form that the rules work on.
import { hasOwn, setOwn } from "@oddsmith/validation";
import { hitsOn } from "../targeting/focus.js";
import { Battle } from "./battle.js";
import { Combatant, Roster } from "./combatant.js";
import { type Setup, sinceVersion2 } from "./setup.js";
import type { EncounterEvent } from "./steps.js";
import type { Encounter, Enemy, Player } from "./types.js";

export function openBattle(
  base: Encounter,
  { rules = {}, watch }: Partial<Pick<Setup, "rules" | "watch">>,
  events?: EncounterEvent[],
): Battle {
  const { players, enemies, recentTargets, round, phase, outcome } = base;
  const roster = new Roster(
    players.map((player, index) => new Combatant(index, true, player)),
    enemies.map((enemy, index) => new Combatant(players.length + index, false, enemy)),
  );
  const focusIds = players.map(({ playerId }) => playerId);
  for (const id in recentTargets) if (!focusIds.includes(id)) focusIds.push(id);
  const hits = focusIds.map((id) => hitsOn(recentTargets, id));
  const setup = { base, rules, focusIds, watch, moves: [], targetings: [] };
  const hp = roster.all.map(({ member }) => member.monster.hp);
  const indexOf = (id: string): number => roster.all.findIndex((each) => each.id === id);
  const order = sinceVersion2(base, base.order)?.map(indexOf) ?? roster.all.map((_, at) => at);
  const state = { setup, roster, hp, hits, round, phase, order, turn: 0, strikes: 0, outcome };
  const battle = new Battle(state, events);
  for (const index of base.acted.map(indexOf)) if (index >= 0) battle.endTurn(battle.at(index));
  return battle;
}

/** A combatant as plain JSON, with the HP that it has now. */
export function memberOf(battle: Battle, combatant: Combatant): Player | Enemy {
  const { member } = combatant;
  const hp = battle.hpOf(combatant);
  return hp === member.monster.hp ? member : { ...member, monster: { ...member.monster, hp } };
}

export function hasInitiative({ setup: { base } }: Battle): boolean {
  return sinceVersion2(base, base.initiative) !== undefined;
}

/** A battle as plain JSON. Fields that the rules do not know are kept. */
export function encounterOf(
  battle: Battle,
  rng: Encounter["rng"] = battle.setup.base.rng,
): Encounter {
  const { setup, roster, round, phase, hits, outcome } = battle;
  const { format, version, kind, profile, phaseThresholds, rewardsPaid } = setup.base;
  const inOrder = battle.order.map((index) => battle.at(index));
  const isRanked = hasInitiative(battle);
  const acted = inOrder.filter(({ isPlayer }, at) => at < battle.turn && (isPlayer || isRanked));
  const recentTargets: Record<string, number> = {};
  setup.focusIds.forEach((id, index) => {
    if (hits[index]) setOwn(recentTargets, id, hits[index]);
  });
  // Spelled out, since spreading a battle that was itself spread takes longer than the whole step.
  const encounter = {
    format,
    version,
    kind,
    players: roster.players.map((each) => memberOf(battle, each) as Player),
    enemies: roster.enemies.map((each) => memberOf(battle, each) as Enemy),
    profile,
    phaseThresholds,
    round,
    phase,
    acted: acted.map(({ id }) => id),
    recentTargets,
    outcome,
    rewardsPaid,
    rng,
  };
  if (isRanked) Object.assign(encounter, { order: inOrder.map(({ id }) => id) });
  for (const key in setup.base) {
    if (!hasOwn(encounter, key))
      setOwn<unknown>(encounter, key, setup.base[key as keyof Encounter]);
  }
  return encounter;
}

/** The battle as it is now, for a game's code. It is built only if that code asks for it. */
export function viewOf(battle: Battle): () => Encounter {
  const { watch } = battle.setup;
  const now = new Battle(battle);
  let view: Encounter | undefined;
  return () => {
    view ??= watch ? watch(encounterOf(now)) : encounterOf(now);
    return view;
  };
}
