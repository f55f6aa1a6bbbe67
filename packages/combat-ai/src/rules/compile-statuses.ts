import type { Path } from "@oddsmith/validation";
import type { FormulaText } from "../format/move.js";
import type { Combatant, Ruleset } from "./combatant.js";
import type { StatAmount } from "./compile-moves.js";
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
  readonly confusion: BattleFormula | undefined;
  readonly breaks: BattleFormula | undefined;
  readonly restores: readonly StatAmount[];
  /** The indexes of the statuses that it blocks, and of those that block it. */
  readonly blocks: readonly number[];
  readonly blockedBy: readonly number[];
  readonly endsAfterTurn: boolean;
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
    const formula = (source: FormulaText, ...keys: Path): BattleFormula =>
      book.add(source, {
        path: ["statuses", name, ...keys],
        kind: "roll",
        actors: holders,
        targets: holders,
      });
    const optional = (key: "rounds" | "damage" | "heal" | "skip" | "confusion" | "breaks") => {
      const source = status[key];
      return source === undefined ? undefined : formula(source, key);
    };
    return {
      name,
      index,
      rounds: optional("rounds"),
      damage: optional("damage"),
      heal: optional("heal"),
      skip: optional("skip"),
      confusion: optional("confusion"),
      breaks: optional("breaks"),
      restores: Object.entries(status.restore ?? {}).map(([stat, source]) => ({
        stat,
        amount: formula(source, "restore", stat),
      })),
      blocks: statuses.flatMap(([other], at) => (status.blocks?.includes(other) ? at : [])),
      blockedBy: statuses.flatMap(([, { blocks }], at) => (blocks?.includes(name) ? at : [])),
      endsAfterTurn: status.endsAfterTurn === true,
      onPlayers: tallies.create(),
      onEnemies: tallies.create(),
    };
  });
}
