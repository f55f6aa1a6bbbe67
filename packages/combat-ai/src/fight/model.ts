import type { Model } from "@oddsmith/analysis";
import type { Chance } from "@oddsmith/chance";
import { describeValue, fail } from "@oddsmith/validation";
import { validate } from "@oddsmith/validation/schema";
import { Battle } from "../battle/battle.js";
import { choiceOf } from "../battle/check-action.js";
import { type Choice, choicesOf, defaultMoves, WAIT } from "../battle/choices.js";
import { drawMove } from "../battle/choose-move.js";
import type { Combatant } from "../battle/combatant.js";
import { strike } from "../battle/enemy-turn.js";
import { act } from "../battle/player-turn.js";
import { endRound, setOrder } from "../battle/rounds.js";
import { hasInitiative, memberOf, viewOf } from "../battle/snapshot.js";
import { ACTION } from "../battle/step-schemas.js";
import type { Player } from "../battle/types.js";
import { keyMaker, type Memory } from "./key.js";
import type { FightPolicy, PlayerPolicy } from "./types.js";

/** Null leaves the turn to the rules, or to the policy. */
export type Turn = Choice | null;

export type FightModel = Model<Battle, Turn, "round">;

type Chooser = (battle: Battle, player: Combatant, chance: Chance) => Choice;

const ONE_WAY: readonly Turn[] = [null];

export function attack(battle: Battle, player: Combatant): Choice {
  return defaultMoves(battle, player)[0] ?? WAIT;
}

function random(battle: Battle, player: Combatant, chance: Chance): Choice {
  return drawMove(battle, player, defaultMoves(battle, player), chance) ?? WAIT;
}

function asking(policy: PlayerPolicy): Chooser {
  return (battle, player, chance) => {
    const given = policy(viewOf(battle)(), memberOf(battle, player) as Player, chance);
    const action = validate(ACTION, given, ["policy"]);
    if (action.playerId === player.id) return choiceOf(battle, player, action);
    const message = `It is the turn of ${describeValue(player.id)}.`;
    return fail("cannot_act", ["policy", "playerId"], message);
  };
}

function chooserOf(policy: FightPolicy): Chooser {
  if (typeof policy === "function") return asking(policy);
  return policy === "random" ? random : attack;
}

/** Whether the state is the one in which its round began. */
export function opensRound({ turn, strikes }: Battle): boolean {
  return turn === 0 && strikes === 0;
}

/**
 * A fight for the engine. A step is one player's action or one enemy's attack, by the code that
 * plays the encounter. Only under `best` does the engine choose.
 */
export function fightModel(start: Battle, policy: FightPolicy, memory: Memory): FightModel {
  const choose = chooserOf(policy);
  const isStopped = ({ round }: Battle): boolean => round > memory.lastRound;
  return {
    start(chance) {
      const battle = new Battle(start);
      if (hasInitiative(start) && !start.setup.base.order) setOrder(battle, chance);
      return battle;
    },
    actions(battle) {
      if (battle.outcome) return [];
      const actor = policy === "best" && !isStopped(battle) ? battle.next() : undefined;
      return actor?.isPlayer ? choicesOf(battle, actor) : ONE_WAY;
    },
    step(before, choice, chance) {
      // A step that changes nothing is a loop with no way out, which the engine calls unfinished.
      if (isStopped(before)) return before;
      const battle = new Battle(before);
      const actor = battle.next();
      if (actor?.isPlayer) act(battle, actor, choice ?? choose(battle, actor, chance), chance);
      else if (actor) strike(battle, actor, chance);
      if (!battle.outcome && !battle.next()) endRound(battle, chance);
      return battle;
    },
    key: keyMaker(memory),
    event: (battle) => (opensRound(battle) ? "round" : undefined),
  };
}
