// What happens between actions: phases, the ends of rounds, waves and the outcome.
import type { Chance } from "@oddsmith/chance";
import type { Outcome } from "../format/encounter.js";
import type { Battle } from "./battle.js";
import { type Combatant, FLED, NO_SLOT } from "./combatant.js";
import { clearConditions, restore, restoreAll, runDownBuffs } from "./effects.js";
import { decayFocus } from "./focus.js";
import { scopeOf } from "./formulas.js";
import { planOf } from "./plans.js";
import { OUTCOMES } from "./setup.js";
import { sufferStatuses } from "./statuses.js";

/** How the present wave has ended, if it has. */
function outcomeOf(battle: Battle): Outcome | null {
  const isStanding = (each: Combatant): boolean => each.isStanding(battle);
  return battle.wave.enemies.some(isStanding) ? defeatOf(battle) : "won";
}

function defeatOf(battle: Battle): Outcome | null {
  const { players } = battle.setup;
  if (players.some((player) => player.isStanding(battle))) return null;
  return players.some((player) => battle.get(player.presence) === FLED) ? "fled" : "lost";
}

/** The phase that the enemies' HP calls for. */
export function duePhase(battle: Battle): number {
  const { enemies } = battle.wave;
  const hp = enemies.reduce((total, enemy) => total + Math.max(0, battle.get(enemy.hp)), 0);
  const hpMax = enemies.reduce((total, enemy) => total + enemy.hpMax, 0);
  return battle.setup.base.phaseThresholds.reduce(
    (phase, threshold) => phase + Number(hp / hpMax <= threshold),
    1,
  );
}

/** After an action, ends the battle, its wave or its phase if that is due. */
export function settle(battle: Battle, chance: Chance): void {
  const outcome = battle.hasLostFighter ? outcomeOf(battle) : null;
  if (outcome) conclude(battle, outcome, chance);
  else advancePhase(battle);
  battle.hasLostFighter = false;
  battle.hasHurtEnemy = false;
}

function advancePhase(battle: Battle): void {
  const { base, slots } = battle.setup;
  if (!battle.hasHurtEnemy || base.phaseThresholds.length === 0) return;
  for (let phase = battle.get(slots.phase) + 1, due = duePhase(battle); phase <= due; phase++) {
    battle.set(slots.phase, phase);
    decayFocus(battle, base.profile.phaseDecay);
    battle.events?.push({ kind: "phase_started", phase });
  }
}

/** Ends a wave. If it was won and another follows, that begins, and otherwise the battle is over. */
function conclude(battle: Battle, ofWave: Outcome, chance: Chance): void {
  const { waves, slots } = battle.setup;
  const isLast = battle.get(slots.wave) === waves.length - 1;
  const outcome = ofWave === "won" && !isLast ? defeatOf(battle) : ofWave;
  if (!outcome) {
    beginWave(battle, chance);
    return;
  }
  battle.set(slots.outcome, OUTCOMES.indexOf(outcome));
  battle.events?.push({ kind: "battle_ended", outcome });
}

function beginWave(battle: Battle, chance: Chance): void {
  const { slots, players } = battle.setup;
  // What is left of the last wave would only keep states apart.
  for (const enemy of battle.wave.enemies) forgetEnemy(battle, enemy);
  battle.add(slots.wave, 1);
  battle.set(slots.attacksLeft, 0);
  battle.set(slots.phase, duePhase(battle));
  battle.events?.push({ kind: "wave_started", wave: battle.get(slots.wave) });
  decayFocus(battle, 1);
  for (const player of players) {
    clearConditions(battle, player);
    battle.set(slots.early[player.index] as number, 0);
    for (const { wait } of battle.movesOf(player)) if (wait !== NO_SLOT) battle.set(wait, 0);
    for (const [stat, amount] of Object.entries(battle.wave.rest ?? {}))
      restore(battle, player, stat, amount);
  }
  for (const enemy of battle.wave.enemies) restoreAll(battle, enemy, battle.setup.atStart, chance);
  beginRound(battle, true, chance);
  const outcome = outcomeOf(battle);
  if (outcome) conclude(battle, outcome, chance);
}

function forgetEnemy(battle: Battle, enemy: Combatant): void {
  const ofMoves = battle.movesOf(enemy).flatMap(({ used, wait }) => [used, wait]);
  const ofStats = enemy.stats.map((stat) => stat?.slot ?? NO_SLOT);
  for (const slot of [...ofMoves, ...ofStats]) if (slot !== NO_SLOT) battle.set(slot, 0);
}

/** Rolls the first initiative. A battle in which a side has already fallen is over at once. */
export function beginBattle(battle: Battle, chance: Chance): void {
  for (const fighter of battle.wave.fighters)
    restoreAll(battle, fighter, battle.setup.atStart, chance);
  giveFirstTurn(battle, true, chance);
  const outcome = outcomeOf(battle);
  if (outcome) conclude(battle, outcome, chance);
}

function giveFirstTurn(battle: Battle, isNewFight: boolean, chance: Chance): void {
  const { initiative, slots } = battle.setup;
  if (slots.choosing !== NO_SLOT) {
    battle.set(slots.choosing, 1);
    // The order of the last round would only keep states apart.
    for (const [place, slot] of slots.order.entries()) battle.set(slot, place);
    battle.giveTurnFrom(0);
  } else if (initiative && (isNewFight || !initiative.compiled().rolls)) setOrder(battle, chance);
  else battle.giveTurnFrom(0);
}

/** Sets the order of a round, and gives the first turn. Ties go by the order of listing. */
export function setOrder(battle: Battle, chance: Chance): void {
  const rolled = battle.wave.fighters.map((fighter) => ({
    index: fighter.index,
    value: initiativeOf(battle, fighter, chance),
  }));
  rolled.sort((a, b) => b.value - a.value);
  battle.setup.slots.order.forEach((slot, place) => {
    battle.set(slot, rolled[place]?.index ?? place);
  });
  battle.giveTurnFrom(0);
}

/** One who has planned several attacks takes the slowest, and one with no plan passes at once. */
function initiativeOf(battle: Battle, fighter: Combatant, chance: Chance): number {
  const { initiative, plans } = battle.setup;
  const scope = scopeOf(battle, fighter, fighter);
  if (fighter.plan === NO_SLOT) return initiative?.evaluate(scope, chance) ?? 0;
  let slowest = Number.MAX_VALUE;
  for (let plan = planOf(battle, fighter); plan; plan = plans.all[plan.rest]) {
    const priority = plan.choice.kind === "move" ? plan.choice.move.priority : undefined;
    const value =
      (initiative?.evaluate(scope, chance) ?? 0) + (priority?.evaluate(scope, chance) ?? 0);
    slowest = Math.min(slowest, value);
  }
  return slowest;
}

function beginRound(battle: Battle, isNewFight: boolean, chance: Chance): void {
  const { slots, cycleOf } = battle.setup;
  battle.add(slots.round, 1);
  battle.set(slots.cycle, cycleOf(battle.get(slots.cycle) + 1));
  giveFirstTurn(battle, isNewFight, chance);
  battle.events?.push({ kind: "round_started", round: battle.get(slots.round) });
}

/** Statuses take effect, everything with rounds runs down, and the next round begins. */
export function endRound(battle: Battle, chance: Chance): void {
  const { statuses, base } = battle.setup;
  for (const fighter of battle.wave.fighters) {
    if (statuses.length > 0) sufferStatuses(battle, fighter, chance);
    if (!fighter.isStanding(battle)) continue;
    runDownBuffs(battle, fighter, "round");
    for (const { wait } of battle.movesOf(fighter)) {
      if (wait !== NO_SLOT && battle.get(wait) > 0) battle.add(wait, -1);
    }
  }
  // If both sides have fallen, the fight is lost.
  const outcome = battle.hasLostFighter ? (defeatOf(battle) ?? outcomeOf(battle)) : null;
  if (outcome) conclude(battle, outcome, chance);
  else {
    advancePhase(battle);
    decayFocus(battle, base.profile.roundDecay);
    beginRound(battle, false, chance);
  }
  battle.hasLostFighter = false;
  battle.hasHurtEnemy = false;
}
