import type { Chance, Outcomes } from "@oddsmith/chance";
import type { CapStatus } from "../room/types.js";
import { keepOnly, type Pool } from "./pool.js";
import type { CapRule, Rules, TypeRule } from "./rules.js";

/** The living enemies of one room, counted under each cap. */
export class Tally {
  readonly #living: number[];
  /** What `withRoom` has found. It holds until a cap fills or opens. */
  #found: Map<Outcomes<TypeRule>, Outcomes<TypeRule>> | undefined;

  constructor(living: number[]) {
    this.#living = living;
  }

  static empty({ caps }: Rules): Tally {
    return new Tally(caps.map(() => 0));
  }

  copy(): Tally {
    return new Tally(this.#living.slice());
  }

  living(cap: CapRule): number {
    return this.#living[cap.index] ?? 0;
  }

  status(cap: CapRule): CapStatus {
    return { kind: cap.kind, name: cap.name, living: this.living(cap), limit: cap.limit };
  }

  add(type: TypeRule): void {
    for (const cap of type.caps) {
      this.#living[cap.index] = this.living(cap) + 1;
      if (this.living(cap) === cap.limit) this.#found = undefined;
    }
  }

  remove(type: TypeRule): void {
    for (const cap of type.caps) this.#living[cap.index] = this.living(cap) - 1;
    this.#found = undefined;
  }

  /** The first of a type's caps that is full. No other code decides whether an enemy fits. */
  blockingCap(type: TypeRule): CapRule | undefined {
    for (const cap of type.caps) if (this.living(cap) >= cap.limit) return cap;
    return undefined;
  }

  /** The types among these that no cap blocks. */
  withRoom(types: Outcomes<TypeRule>): Outcomes<TypeRule> {
    this.#found ??= new Map();
    const known = this.#found.get(types);
    if (known) return known;
    const open = keepOnly(types, (type) => !this.blockingCap(type));
    this.#found.set(types, open);
    return open;
  }
}

/** Picks a type that has room and that `left` can pay for. With none, it draws nothing. */
export function pickWithRoom(
  pool: Pool,
  tally: Tally,
  chance: Chance,
  left: number,
): TypeRule | undefined {
  const open = tally.withRoom(pool.within(left));
  return open.values.length > 0 ? chance.pick(open) : undefined;
}

/** Picks what comes instead of a blocked type: on entry, in mid-fight and on restoring. */
export function pickReplacement(
  rules: Rules,
  blocked: TypeRule,
  tally: Tally,
  chance: Chance,
  left: number = Infinity,
): TypeRule | undefined {
  return pickWithRoom(rules.replacements[blocked.index] ?? rules.draw, tally, chance, left);
}
