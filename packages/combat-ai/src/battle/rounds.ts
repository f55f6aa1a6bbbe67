import type { Chance } from "@oddsmith/chance";
import { decayHits } from "../targeting/focus.js";
import type { Battle } from "./battle.js";
import type { Combatant } from "./combatant.js";
import { type BattleFormula, formulaAt, type Site, scopeOf } from "./formulas.js";
import { sinceVersion2 } from "./setup.js";
import { hasInitiative } from "./snapshot.js";
import type { Encounter, Outcome, TimedBuff } from "./types.js";

export function outcomeOf(battle: Battle): Outcome | null {
  const { players, enemies } = battle.roster;
  const isStanding = (each: Combatant): boolean => battle.isStanding(each);
  if (!enemies.some(isStanding)) return "won";
  if (players.some(isStanding)) return null;
  return players.some(({ hasFled }) => hasFled) ? "fled" : "lost";
}

/** The phase that the enemies' HP calls for. */
export function duePhase(battle: Battle): number {
  const { phaseThresholds } = battle.setup.base;
  if (phaseThresholds.length === 0) return 1;
  const { enemies } = battle.roster;
  const hp = enemies.reduce((total, enemy) => total + Math.max(0, battle.hpOf(enemy)), 0);
  const hpMax = enemies.reduce((total, enemy) => total + enemy.hpMax, 0);
  return 1 + phaseThresholds.filter((threshold) => hp / hpMax <= threshold).length;
}

function decayFocus(battle: Battle, decay: number): void {
  if (decay > 0) battle.hits = battle.hits.map((hits) => decayHits(hits, decay));
}

/** After an action, ends the battle or its phase if that is due. */
export function settle(battle: Battle): void {
  const outcome = outcomeOf(battle);
  if (outcome) {
    battle.outcome = outcome;
    battle.events?.push({ kind: "battle_ended", outcome });
    return;
  }
  for (const due = duePhase(battle); battle.phase < due; ) {
    battle.phase += 1;
    decayFocus(battle, battle.setup.base.profile.phaseDecay);
    battle.events?.push({ kind: "phase_started", phase: battle.phase });
  }
}

export function initiativeSite(base: Encounter): Site {
  return { owner: base, key: "initiative", path: [], kind: "initiative" };
}

function initiativeOf(battle: Battle): BattleFormula | undefined {
  const { base } = battle.setup;
  return hasInitiative(battle) ? formulaAt(base, initiativeSite(base)) : undefined;
}

/** Sets the order of a round. Ties, and a battle with no initiative, go by the order of listing. */
export function setOrder(battle: Battle, chance: Chance): void {
  const { all } = battle.roster;
  const initiative = initiativeOf(battle);
  battle.turn = 0;
  if (initiative?.rolls && battle.round > 1) return;
  const order = all.map(({ index }) => index);
  if (initiative) {
    const values = all.map((each) => initiative.evaluate(scopeOf(battle, each, each), chance));
    order.sort((a, b) => (values[b] as number) - (values[a] as number));
  }
  battle.order = order;
}

/** Buffs and cooldowns run down, focus decays, and the next round begins. */
export function endRound(battle: Battle, chance: Chance): void {
  for (const combatant of battle.roster.all) {
    if (!battle.isStanding(combatant)) continue;
    runDownBuffs(battle, combatant);
    runDownCooldowns(battle, combatant);
  }
  decayFocus(battle, battle.setup.base.profile.roundDecay);
  battle.round += 1;
  setOrder(battle, chance);
  battle.events?.push({ kind: "round_started", round: battle.round });
}

function runDownBuffs(battle: Battle, combatant: Combatant): void {
  const before = combatant.member.monster.buffs;
  if (!before?.some(({ rounds }) => rounds !== undefined)) return;
  const buffs: TimedBuff[] = [];
  for (const buff of before) {
    if (buff.rounds === undefined) buffs.push(buff);
    else if (buff.rounds > 1) buffs.push({ ...buff, rounds: buff.rounds - 1 });
    else battle.events?.push({ kind: "buff_expired", target: combatant.id, buff });
  }
  battle.setBuffs(combatant, buffs);
}

function runDownCooldowns(battle: Battle, combatant: Combatant): void {
  const moveState = sinceVersion2(battle.setup.base, combatant.member.moveState);
  if (!moveState || !Object.values(moveState).some(({ wait }) => wait > 0)) return;
  const after = Object.entries(moveState)
    .map(([name, { used, wait }]) => [name, { used, wait: Math.max(0, wait - 1) }] as const)
    .filter(([, { used, wait }]) => used > 0 || wait > 0);
  battle.update(combatant, { moveState: Object.fromEntries(after) });
}
