import type { Dice } from "@oddsmith/formula";
import { GameDice } from "./game-dice.js";
import { outcomesOf } from "./outcomes.js";

/** Dice on which whatever can happen is about as likely as the rest, so that rare states turn up. */
export class EvenDice extends GameDice {
  override flip(chance: number): boolean {
    return super.flip(chance > 0 && chance < 1 ? 0.5 : chance);
  }

  override pick<T>(given: unknown): T {
    const { values } = outcomesOf(given);
    return values[Math.floor(this.next() * values.length)] as T;
  }

  protected override rollDice({ kept, sides }: Dice): number {
    return kept + Math.floor(this.next() * (kept * (sides - 1) + 1));
  }
}
