import {
  type Action,
  type Encounter,
  type EncounterEvent,
  type EncounterStep,
  endBattleAndDistributeRewards,
  executeEnemyTurnGroup,
  isStanding,
  type Player,
  performAction,
  waitingPlayers,
} from "@oddsmith/combat-ai/encounter";
import { sampleRules } from "./rules.js";

const OPTIONS = { rules: sampleRules };

function health({ monster }: Player): number {
  return monster.hp / monster.hpMax;
}

/** A plain way to play the sample skills: heal and cover the weakest, and otherwise attack. */
function chooseAction({ players }: Encounter, player: Player): Action {
  const { playerId, skills = {}, items = {} } = player;
  const weakest = players
    .filter(isStanding)
    .reduce((a, b) => (health(b) < health(a) ? b : a), player);
  const skill = (name: string, target?: string): Action => ({
    kind: "skill",
    playerId,
    name,
    target,
  });

  if (skills.mend && health(weakest) < 0.4) return skill("mend", weakest.playerId);
  if (skills.taunt && weakest !== player && health(weakest) < 0.15) return skill("taunt");
  if (skills.vanish && health(player) < 0.35) return skill("vanish");
  if (items.potion && health(player) < 0.2) return { kind: "item", playerId, name: "potion" };
  return skills.fireball ? skill("fireball") : { kind: "attack", playerId };
}

/** Plays an action if one is given, and then what follows by itself: the enemies, or the payout. */
export function advanceBattle(encounter: Encounter, action?: Action): EncounterStep {
  let step: EncounterStep = action
    ? performAction(encounter, action, OPTIONS)
    : { encounter, events: [] };
  const then = ({ encounter, events }: EncounterStep): EncounterStep => ({
    encounter,
    events: [...step.events, ...events],
  });
  if (!step.encounter.outcome && waitingPlayers(step.encounter).length === 0) {
    step = then(executeEnemyTurnGroup(step.encounter, OPTIONS));
  }
  if (step.encounter.outcome && !step.encounter.rewardsPaid) {
    step = then(endBattleAndDistributeRewards(step.encounter));
  }
  return step;
}

/** Plays both sides until the rewards are paid, or for `rounds` rounds. */
export function autoplayBattle(start: Encounter, rounds: number): EncounterStep {
  let encounter = start;
  const events: EncounterEvent[] = [];
  while (!encounter.rewardsPaid && encounter.round < start.round + rounds) {
    const [player] = waitingPlayers(encounter);
    const step = advanceBattle(encounter, player && chooseAction(encounter, player));
    encounter = step.encounter;
    events.push(...step.events);
  }
  return { encounter, events };
}
