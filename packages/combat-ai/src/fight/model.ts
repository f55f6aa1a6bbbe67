import type { Model } from "@oddsmith/analysis";
import { Battle } from "../battle/battle.js";
import { type Choice, choicesOf } from "../battle/choices.js";
import { setOrder } from "../battle/rounds.js";
import { hasInitiative } from "../battle/snapshot.js";
import { fightKeys } from "./keys.js";
import type { Memory } from "./memory.js";
import { advance, chooserOf } from "./policies.js";
import type { FightPolicy } from "./types.js";

/** Null leaves the turn to the rules, or to the policy. */
export type Turn = Choice | null;

export type FightModel = Model<Battle, Turn, "round">;

const ONE_WAY: readonly Turn[] = [null];

/** Whether the state is the one in which its round began. */
export function opensRound({ turn, strikes }: Battle): boolean {
  return turn === 0 && strikes === 0;
}

/**
 * A fight for the engine. A step is one player's action or one enemy's attack, by the code that
 * plays the encounter. Only under `best` does the engine choose.
 */
export function fightModel(start: Battle, policy: FightPolicy, memory: Memory): FightModel {
  const choose = chooserOf(policy, ["best"]);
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
      advance(battle, choice ? () => choice : choose, chance);
      return battle;
    },
    ...fightKeys(start, memory),
    event: (battle) => (opensRound(battle) ? "round" : undefined),
  };
}
