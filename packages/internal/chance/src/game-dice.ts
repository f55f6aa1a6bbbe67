import { fail } from "@oddsmith/validation";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { Budget } from "./chance.js";
import { Sampling } from "./sampling.js";
import { hashSeed, type Seed } from "./seed.js";

type Generator = ReturnType<typeof xoroshiro128plusFromState>;

const DRAW_LIMIT = 1_000_000;
const WORD = 2 ** 32;

/**
 * The luck of a series of sampled games. Each game has a generator of its own, so that two series
 * with one seed can be compared game by game. A draw has 32 bits, which is finer than any sample.
 */
export class GameDice extends Sampling {
  private readonly series: Generator;
  private game: Generator;
  private draws = 0;

  constructor(seed: Seed, budget?: Budget) {
    super(budget);
    this.series = xoroshiro128plusFromState(hashSeed(seed));
    this.game = this.series;
  }

  beginGame(): void {
    const { series } = this;
    // One odd word keeps the state from being all zeros.
    this.game = xoroshiro128plusFromState([
      series.next() | 1,
      series.next(),
      series.next(),
      series.next(),
    ]);
    this.draws = 0;
  }

  beginStep(): void {
    this.draws = 0;
  }

  next(): number {
    if (++this.draws > DRAW_LIMIT) {
      fail("limit_exceeded", [], "One step drew over 1,000,000 times. Does it ever stop?");
    }
    return (this.game.next() >>> 0) / WORD;
  }
}
