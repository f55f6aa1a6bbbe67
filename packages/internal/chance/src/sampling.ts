import type { Dice } from "@oddsmith/formula";
import { type Budget, type Chance, checkedChance, Roller } from "./chance.js";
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

/** A chance that plays. Each flip, pick and die takes exactly one draw, even if it is certain. */
export abstract class Sampling extends Roller implements Chance {
  private readonly rng: Rng = () => this.next();

  /** The next draw, from 0 up to 1. */
  abstract next(): number;

  flip(chance: number): boolean {
    return checkedChance(chance) > this.next();
  }

  pick<T>(given: unknown): T {
    const { values, cumulative, total } = outcomesOf(given);
    const mark = this.next() * total;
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
    const { count, sides, kept } = dice;
    if (kept < count) return keptSum(this.rollFaces(dice), dice);
    let total = count;
    for (let die = 0; die < count; die++) total += Math.floor(this.next() * sides);
    return total;
  }

  protected rollFaces({ count, sides }: Dice): number[] {
    return Array.from({ length: count }, () => 1 + Math.floor(this.next() * sides));
  }
}

class RngSampling extends Sampling {
  private readonly source: Rng;
  private readonly onRoll: ((roll: DiceRoll) => void) | undefined;

  constructor(source: Rng, onRoll?: (roll: DiceRoll) => void, budget?: Budget) {
    super(budget);
    this.source = source;
    this.onRoll = onRoll;
  }

  next(): number {
    return checkedDraw(this.source);
  }

  protected override rollDice(dice: Dice): number {
    if (!this.onRoll) return super.rollDice(dice);
    const faces = this.rollFaces(dice);
    const total = keptSum(faces, dice);
    this.onRoll({ dice: dice.text, faces, total });
    return total;
  }
}

/** A chance that plays from a generator. */
export function sampling(rng: Rng, onRoll?: (roll: DiceRoll) => void, budget?: Budget): Chance {
  return new RngSampling(rng, onRoll, budget);
}
