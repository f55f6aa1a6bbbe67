import { validate } from "@oddsmith/validation/schema";
import { explainPick } from "../explain/explain.js";
import { monsterTargeting } from "../monsters/target.js";
import { defineTargeting } from "../targeting/define.js";
import { decayFocus, recordHit } from "../targeting/focus.js";
import { pickTarget } from "../targeting/pick.js";
import type { Targeting } from "../targeting/types.js";
import { isStanding } from "./progress.js";
import type { EnemyTurn, StepOptions } from "./rules.js";
import { stepOptionsSchema } from "./schema.js";
import { Turn } from "./turn.js";
import type { Encounter, EncounterStep, Enemy, Player, TimedBuff } from "./types.js";

function hasBuff({ monster }: Player, type: string): boolean {
  return monster.buffs?.some((buff) => buff.type.toLowerCase() === type) ?? false;
}

/** The targeting that the enemies use, for asking `explainOdds` about their next attack. */
export function encounterTargeting(
  { profile }: Encounter,
  options: StepOptions = {},
): Targeting<Player, EnemyTurn> {
  validate(stepOptionsSchema(), options);
  const targeting = defineTargeting<Player, EnemyTurn>({
    ...monsterTargeting,
    untargetable: (player) => player.untargetable || hasBuff(player, "untargetable"),
    taunting: (player) => player.taunting || hasBuff(player, "taunt"),
    ...options.rules?.targeting,
  });
  // The profile was checked with its save, and may hold settings that a later release added.
  return { ...targeting, profile };
}

/**
 * Plays every enemy's attacks, and then ends the round: buffs run down and focus decays. A player
 * who has not acted loses the action.
 */
export function executeEnemyTurnGroup(
  encounter: Encounter,
  options: StepOptions = {},
): EncounterStep {
  const turn = new Turn(encounter, options);
  const targeting = encounterTargeting(encounter, options);
  const isContested = (): boolean => turn.encounter.players.some(isStanding);
  for (const enemy of encounter.enemies.filter(isStanding)) {
    for (let attack = 0; attack < (enemy.attacks ?? 1) && isContested(); attack++) {
      strike(turn, enemy, targeting);
    }
  }
  if (isContested()) endRound(turn);
  return turn.finish();
}

function strike(turn: Turn, enemy: Enemy, targeting: Targeting<Player, EnemyTurn>): void {
  const { encounter, rng } = turn;
  const focus = encounter.recentTargets;
  const context = { enemy, encounter };
  const decision = pickTarget(encounter.players, targeting, { focus, context, rng });
  turn.events.push({ kind: "target_picked", actor: enemy.id, explanation: explainPick(decision) });
  const target = decision.target?.playerId;
  if (target !== undefined && turn.attack(enemy.id, target)) {
    turn.update({ recentTargets: recordHit(focus, target) });
  }
}

function endRound(turn: Turn): void {
  for (const id of turn.ids()) runDownBuffs(turn, id);
  const { recentTargets, profile, round } = turn.encounter;
  const focus = decayFocus(recentTargets, profile, "round");
  turn.update({ round: round + 1, acted: [], recentTargets: focus });
  turn.events.push({ kind: "round_started", round: round + 1 });
}

function runDownBuffs(turn: Turn, target: string): void {
  const member = turn.member(target);
  if (!member.monster.buffs || !isStanding(member)) return;
  const buffs: TimedBuff[] = [];
  for (const buff of member.monster.buffs) {
    if (buff.rounds === undefined) buffs.push(buff);
    else if (buff.rounds > 1) buffs.push({ ...buff, rounds: buff.rounds - 1 });
    else turn.events.push({ kind: "buff_expired", target, buff });
  }
  turn.updateMonster(target, { buffs });
}
