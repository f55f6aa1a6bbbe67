import type { Dice } from "@oddsmith/formula";
import { type Chance, checkedChance, Roller } from "./chance.js";
import { keptSum } from "./dice.js";
import { outcomesOf } from "./outcomes.js";
import { checkedDraw, type Rng } from "./rng.js";

/** The dice of one term, as they fell. */
export interface DiceRoll {
  /** The term, such as `4d6kh3`. */
  readonly dice: string;
  readonly faces: readonly number[];
  /** The sum of the faces that are kept. */
  readonly total: number;
}

class Sampler extends Roller implements Chance {
  private readonly rng: Rng;
  private readonly onRoll: ((roll: DiceRoll) => void) | undefined;

  constructor(rng: Rng, onRoll?: (roll: DiceRoll) => void) {
    super();
    this.rng = rng;
    this.onRoll = onRoll;
  }

  flip(chance: number): boolean {
    return checkedChance(chance) > checkedDraw(this.rng);
  }

  pick<T>(given: unknown): T {
    const { values, cumulative, total } = outcomesOf(given);
    const mark = checkedDraw(this.rng) * total;
    let low = 0;
    let high = cumulative.length - 1;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (mark < (cumulative[middle] as number)) high = middle;
      else low = middle + 1;
    }
    return values[low] as T;
  }

  draw<T>(play: (rng: Rng) => T): T {
    return play(this.rng);
  }

  protected rollDice(dice: Dice): number {
    const faces: number[] = [];
    while (faces.length < dice.count)
      faces.push(1 + Math.floor(checkedDraw(this.rng) * dice.sides));
    const total = keptSum(faces, dice);
    this.onRoll?.({ dice: dice.text, faces, total });
    return total;
  }
}

/** A chance that plays. Each flip, pick and die takes exactly one draw, even if it is certain. */
export function sampling(rng: Rng, onRoll?: (roll: DiceRoll) => void): Chance {
  return new Sampler(rng, onRoll);
}
