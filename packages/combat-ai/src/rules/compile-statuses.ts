import type { Combatant, Ruleset } from "./combatant.js";
import type { BattleFormula, FormulaBook } from "./formulas.js";
import type { Tallies, Tally } from "./tallies.js";

/** A status, with its formulas. */
export interface CompiledStatus {
  readonly name: string;
  readonly index: number;
  readonly rounds: BattleFormula | undefined;
  readonly damage: BattleFormula | undefined;
  readonly heal: BattleFormula | undefined;
  readonly skip: BattleFormula | undefined;
  readonly breaks: BattleFormula | undefined;
  /** What it has done to each side. A use is a time that it was inflicted. */
  readonly onPlayers: Tally;
  readonly onEnemies: Tally;
}

export function compileStatuses(
  { statuses }: Ruleset,
  fighters: readonly Combatant[],
  book: FormulaBook,
  tallies: Tallies,
): CompiledStatus[] {
  return statuses.map(([name, status], index) => {
    const holders = fighters.filter(({ member }) => !member.immune?.includes(name));
    const formula = (key: "rounds" | "damage" | "heal" | "skip" | "breaks") => {
      const source = status[key];
      const path = ["statuses", name, key];
      return source === undefined
        ? undefined
        : book.add(source, { path, kind: "roll", actors: holders, targets: holders });
    };
    return {
      name,
      index,
      rounds: formula("rounds"),
      damage: formula("damage"),
      heal: formula("heal"),
      skip: formula("skip"),
      breaks: formula("breaks"),
      onPlayers: tallies.create(),
      onEnemies: tallies.create(),
    };
  });
}
