import type { Dice } from "@oddsmith/formula";
import { OddsmithError } from "@oddsmith/validation";
import { type Budget, type Chance, checkedChance, Roller } from "./chance.js";
import { sumsOf } from "./dice.js";
import { type Outcomes, outcomesOf, weighted } from "./outcomes.js";
import type { Rng } from "./rng.js";

/** One way that a rule can turn out. */
export interface Branch<T> {
  readonly result: T;
  readonly chance: number;
}

const FORK_LIMIT = 1000;
const BRANCH_LIMIT = 1_000_000;

const EXPLANATIONS = {
  branch_limit: "A rule draws over 1,000 times in a row, or turns out in over 1,000,000 ways.",
  raw_draw: "A rule takes a raw random number, so its outcomes cannot be listed.",
} as const;

/** Thrown where the branches of a rule cannot be listed. A prediction then samples. */
export class Unlistable extends OddsmithError {
  readonly reason: keyof typeof EXPLANATIONS;

  constructor(reason: keyof typeof EXPLANATIONS) {
    super([{ code: "limit_exceeded", path: [], message: EXPLANATIONS[reason] }]);
    this.reason = reason;
  }
}

/** One random outcome of the current replay, and which of its values is being tried. */
interface Fork {
  readonly outcomes: Outcomes<unknown>;
  index: number;
}

/** Replays pure rules down every combination of their outcomes, one rule at a time. */
export class Enumerator extends Roller implements Chance {
  /** Advanced like an odometer. A replay reuses the outcomes that an earlier one prepared. */
  private trail: Fork[] = [];
  private depth = 0;
  private chance = 1;
  private readonly sums = new Map<Dice, Outcomes<number>>();

  /** Equal results are not merged. */
  forEachBranch<T>(rule: (chance: Chance) => T, visit: (result: T, chance: number) => void): void {
    const trail: Fork[] = [];
    this.trail = trail;
    for (let branches = 0; branches < BRANCH_LIMIT; branches++) {
      this.depth = 0;
      this.chance = 1;
      this.spend(1);
      const result = rule(this);
      visit(result, this.chance);

      let fork = trail.pop();
      while (fork && fork.index === fork.outcomes.values.length - 1) fork = trail.pop();
      if (!fork) return;
      fork.index += 1;
      trail.push(fork);
    }
    throw new Unlistable("branch_limit");
  }

  flip(chance: number): boolean {
    return this.follow(this.replayed() ?? this.open(sidesOf(checkedChance(chance))));
  }

  pick<T>(given: unknown): T {
    return this.follow(this.replayed() ?? this.open(outcomesOf(given)));
  }

  draw<T>(_play: (rng: Rng) => T, odds?: () => Outcomes<T>): T {
    if (!odds) throw new Unlistable("raw_draw");
    return this.follow(this.replayed() ?? this.open(outcomesOf(odds())));
  }

  protected rollDice(dice: Dice): number {
    return this.follow(this.replayed() ?? this.open(this.sumsOf(dice)));
  }

  private sumsOf(dice: Dice): Outcomes<number> {
    const sums = this.sums.get(dice) ?? sumsOf(dice);
    this.sums.set(dice, sums);
    return sums;
  }

  private replayed(): Fork | undefined {
    return this.depth < this.trail.length ? this.trail[this.depth] : undefined;
  }

  private open(outcomes: Outcomes<unknown>): Fork {
    if (this.depth >= FORK_LIMIT) throw new Unlistable("branch_limit");
    const fork = { outcomes, index: 0 };
    this.trail.push(fork);
    return fork;
  }

  private follow<T>({ outcomes, index }: Fork): T {
    this.depth += 1;
    this.chance *= (outcomes.weights[index] as number) / outcomes.total;
    return outcomes.values[index] as T;
  }
}

function sidesOf(chance: number): Outcomes<boolean> {
  return weighted([
    [true, chance],
    [false, 1 - chance],
  ]);
}

/** Every way that a pure rule can turn out. Equal results are not merged. */
export function enumerate<T>(rule: (chance: Chance) => T, budget?: Budget): Branch<T>[] {
  const branches: Branch<T>[] = [];
  new Enumerator(budget).forEachBranch(rule, (result, chance) => branches.push({ result, chance }));
  return branches;
}

/** The distinct results of a pure rule, with their chances, in the order that they are found. */
export function oddsOf<T>(rule: (chance: Chance) => T): Outcomes<T> {
  const merged = new Map<T, number>();
  new Enumerator().forEachBranch(rule, (result, chance) => {
    merged.set(result, (merged.get(result) ?? 0) + chance);
  });
  return weighted(merged);
}
