import type { Model } from "@oddsmith/analysis";
import { Battle } from "../battle/battle.js";
import type { Memory } from "./memory.js";
import { Situations } from "./situations.js";

/**
 * Equal keys for battles with equal futures, and the way back, so that the engine need hold no
 * battles. A key is a situation's number and everyone's HP: as the digits of one number where they
 * fit, which is several times faster and smaller, and otherwise as text.
 */
export function fightKeys(
  start: Battle,
  memory: Memory,
): Pick<Model<Battle, never>, "key" | "fromKey"> {
  const situations = new Situations(memory);
  const bases = start.roster.all.map(
    (each) => Math.ceil(Math.max(each.hpMax, start.hpOf(each))) + 1,
  );
  const battleOf = (situation: number, hp: number[]): Battle =>
    new Battle({ ...(situations.examples[situation] as Battle), hp });
  return {
    key(battle) {
      const situation = situations.numberOf(battle);
      let key = situation;
      for (let index = 0; index < bases.length; index++) {
        const hp = battle.hp[index] as number;
        key = Number.isInteger(hp) && hp >= 0 ? key * (bases[index] as number) + hp : Number.NaN;
      }
      return Number.isSafeInteger(key) ? key : `${situation},${battle.hp}`;
    },
    fromKey(key) {
      if (typeof key === "string") {
        const [situation, ...hp] = key.split(",").map(Number);
        return battleOf(situation as number, hp);
      }
      const hp = bases.slice();
      let rest = key;
      for (let index = bases.length - 1; index >= 0; index--) {
        const base = bases[index] as number;
        hp[index] = rest % base;
        rest = (rest - (rest % base)) / base;
      }
      return battleOf(rest, hp);
    },
  };
}
