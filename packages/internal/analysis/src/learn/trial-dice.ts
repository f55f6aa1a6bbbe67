import type { Seed } from "@oddsmith/chance";
import { type Budget, createRng, type Outcomes, type Rng, Sampling } from "@oddsmith/chance";

/** A pick among more outcomes than this is drawn, and not followed every way. */
const MOST_WAYS = 6;

/**
 * The dice on which a player tries its actions. All of them get the same dice, so that luck does
 * not decide between them. The first flip or pick of a step, such as whether an attack hits, tends
 * to matter most, so it is followed every way.
 */
export class TrialDice extends Sampling {
  private readonly source: Rng;
  private readonly offsets: number[] = [];
  /** The trials of one action shift each draw by equal steps, so that they cover its range. */
  private shift = 0;
  private hasDrawn = false;
  private draws = 0;
  /** The way that the first fork takes, how many it has, and that way's chance. */
  private way = 0;
  private ways = 1;
  private weight = 1;

  constructor(seed: Seed, budget: Budget) {
    super(budget);
    this.source = createRng(seed);
  }

  /** Throws new dice, for a new decision. */
  shake(): void {
    this.offsets.length = 0;
  }

  /** The mean of what a rule gives over some trials, or in one if it takes no draw. */
  mean(trials: number, rule: () => number): number {
    let total = 0;
    this.hasDrawn = false;
    for (let trial = 0; trial < trials; trial++) {
      this.shift = trial / trials;
      total += this.meanOverWays(rule);
      if (!this.hasDrawn) return total;
    }
    return total / trials;
  }

  private meanOverWays(rule: () => number): number {
    let total = 0;
    this.way = 0;
    do {
      this.draws = 0;
      this.ways = 1;
      this.weight = 1;
      const value = rule();
      total += this.weight * value;
    } while (++this.way < this.ways);
    return total;
  }

  next(): number {
    if (this.draws === this.offsets.length) this.offsets.push(this.source());
    const draw = (this.offsets[this.draws++] as number) + this.shift;
    this.hasDrawn = true;
    return draw < 1 ? draw : draw - 1;
  }

  override flip(chance: number): boolean {
    if (chance === 0 || chance === 1) return chance === 1;
    if (this.ways > 1) return super.flip(chance);
    this.ways = 2;
    this.weight = this.way === 0 ? chance : 1 - chance;
    return this.way === 0;
  }

  override pick<T>(given: unknown): T {
    const { values, weights, total } = given as Partial<Outcomes<T>>;
    if (this.ways > 1 || !Array.isArray(values) || values.length > MOST_WAYS)
      return super.pick(given);
    if (values.length === 1) return values[0];
    this.ways = values.length;
    this.weight = (weights?.[this.way] as number) / (total as number);
    return values[this.way];
  }
}
