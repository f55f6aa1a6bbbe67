import {
  type Action,
  allowedActions,
  type Encounter,
  type EncounterStep,
  endBattleAndDistributeRewards,
  executeEnemyTurnGroup,
  isStanding,
  type Player,
  performAction,
  waitingPlayers,
} from "@oddsmith/combat-ai/encounter";
import { rulesFor } from "./rules.js";

function health({ monster }: Player): number {
  return monster.hp / monster.hpMax;
}

/** A plain way to play the sample skills: heal and cover the weakest, and otherwise attack. */
function chooseAction(encounter: Encounter, player: Player): Action {
  const { players } = encounter;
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
  const allowed = allowedActions(encounter, playerId, { rules: rulesFor(encounter) });
  const fireball = allowed.find((action) => action.kind === "skill" && action.name === "fireball");
  return fireball ?? { kind: allowed[0]?.kind === "wait" ? "wait" : "attack", playerId };
}

/** The step that comes by itself, if one does: the enemies' turn, or the payout. */
function unprompted(encounter: Encounter): EncounterStep | undefined {
  if (encounter.rewardsPaid || waitingPlayers(encounter).length > 0) return undefined;
  if (encounter.outcome) return endBattleAndDistributeRewards(encounter);
  return executeEnemyTurnGroup(encounter, { rules: rulesFor(encounter) });
}

function joined(start: Encounter, steps: readonly EncounterStep[]): EncounterStep {
  return {
    encounter: steps.at(-1)?.encounter ?? start,
    events: steps.flatMap(({ events }) => events),
  };
}

/** Plays an action if one is given, and then all that follows until a player is to act. */
export function advanceBattle(start: Encounter, action?: Action): EncounterStep {
  const steps: EncounterStep[] = [];
  let step = action ? performAction(start, action, { rules: rulesFor(start) }) : unprompted(start);
  for (; step; step = unprompted(step.encounter)) steps.push(step);
  return joined(start, steps);
}

/** Plays both sides step by step, until the rewards are paid, or for `rounds` rounds. */
export function* autoplaySteps(start: Encounter, rounds: number): Generator<EncounterStep> {
  let encounter = start;
  while (!encounter.rewardsPaid && encounter.round < start.round + rounds) {
    const [player] = waitingPlayers(encounter);
    const step = player
      ? performAction(encounter, chooseAction(encounter, player), { rules: rulesFor(encounter) })
      : (unprompted(encounter) as EncounterStep);
    encounter = step.encounter;
    yield step;
  }
}

/** The same as one step. */
export function autoplayBattle(start: Encounter, rounds: number): EncounterStep {
  return joined(start, [...autoplaySteps(start, rounds)]);
}
