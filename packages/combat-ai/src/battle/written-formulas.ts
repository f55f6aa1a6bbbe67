import { isOddsmithError, type Path, type Problem } from "@oddsmith/validation";
import type { Battle } from "./battle.js";
import type { Combatant } from "./combatant.js";
import { aimOf, type CompiledMove, compileMove } from "./compile-moves.js";
import { type BattleFormula, type Compile, formulaAt } from "./formulas.js";
import { initiativeSite } from "./rounds.js";
import { pathOf, sinceVersion2 } from "./setup.js";
import { hasInitiative } from "./snapshot.js";
import { compileProfile, profileOf } from "./targeting.js";

/** A formula of a battle, and everyone whom it may be asked about. */
export interface WrittenFormula {
  readonly formula: BattleFormula;
  readonly path: Path;
  readonly actor: readonly Combatant[];
  readonly target: readonly Combatant[];
}

/** All that a battle's author wrote, with the problems of the formulas that do not compile. */
export interface Writings {
  readonly formulas: WrittenFormula[];
  /** For each combatant that has any. */
  readonly moves: (readonly CompiledMove[])[];
  readonly problems: Problem[];
}

export function writingsOf(battle: Battle): Writings {
  const { setup, roster } = battle;
  const { base } = setup;
  const writings: Writings = { formulas: [], moves: [], problems: [] };
  const between =
    (actor: readonly Combatant[], target: readonly Combatant[]): Compile =>
    (site) => {
      try {
        const formula = formulaAt(base, site);
        if (formula)
          writings.formulas.push({ formula, path: [...site.path, site.key], actor, target });
        return formula;
      } catch (error) {
        if (!isOddsmithError(error)) throw error;
        writings.problems.push(...error.problems);
        return undefined;
      }
    };

  if (hasInitiative(battle)) between(roster.all, [])(initiativeSite(base));
  for (const enemy of roster.enemies) {
    compileProfile(profileOf(base, enemy), between([enemy], roster.players));
  }
  for (const actor of roster.all) {
    const moves = sinceVersion2(base, actor.member.moves);
    if (!moves) continue;
    const targets = { enemy: battle.foesOf(actor), ally: battle.alliesOf(actor), self: [actor] };
    const compiled = Object.entries(moves).map(([name, move]) => {
      const path = [...pathOf(base, actor), "moves", name];
      return compileMove(name, move, path, between([actor], targets[aimOf(move)]));
    });
    writings.moves[actor.index] = compiled;
  }
  return writings;
}
