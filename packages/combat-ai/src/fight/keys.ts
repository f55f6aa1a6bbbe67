import type { Model } from "@oddsmith/analysis";
import { Battle } from "../battle/battle.js";
import { packKey, unpackKey } from "../predict/packed-key.js";
import type { Memory } from "./memory.js";
import { Situations } from "./situations.js";

/**
 * Equal keys for battles with equal futures: a situation's number, and everyone's HP. With the way
 * back, the engine need hold no battles.
 */
export function fightKeys(
  start: Battle,
  memory: Memory,
): Pick<Model<Battle, never>, "key" | "fromKey"> {
  const situations = new Situations(memory);
  const bases = start.roster.all.map(
    (each) => Math.ceil(Math.max(each.hpMax, start.hpOf(each))) + 1,
  );
  return {
    key: (battle) => packKey(situations.numberOf(battle), battle.hp, bases),
    fromKey(key) {
      const { head, values: hp } = unpackKey(key, bases);
      return new Battle({ ...(situations.examples[head] as Battle), hp });
    },
  };
}
