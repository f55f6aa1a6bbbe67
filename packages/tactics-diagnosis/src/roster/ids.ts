import type { Check } from "@oddsmith/tactic";
import { describeValue } from "@oddsmith/validation";

/** Reports each player whose id an earlier one has. `7` and `"7"` are one id. */
export function checkIds(players: readonly { readonly id?: unknown }[], check: Check): void {
  const seen = new Set<string>();
  for (const [index, { id }] of players.entries()) {
    if (id === undefined) continue;
    if (seen.has(String(id))) {
      const message = `Another player has the id ${describeValue(id)}.`;
      check.at(index).at("id").report("duplicate_id", message);
    }
    seen.add(String(id));
  }
}

/** Hands out ids that differ: a second `Danilo` becomes `Danilo#2`. */
export class Ids {
  readonly #uses = new Map<string, number>();

  /** `taken` holds the ids that are in use already. */
  constructor(taken: readonly string[] = []) {
    for (const id of taken) this.#uses.set(id, 1);
  }

  claim(wanted: string): string {
    const uses = this.#uses.get(wanted) ?? 0;
    this.#uses.set(wanted, uses + 1);
    return uses === 0 ? wanted : this.claim(`${wanted}#${uses + 1}`);
  }
}
