import type { Path } from "@oddsmith/validation";
import type { Encounter, Enemy, PickFormulas } from "../format/encounter.js";
import { completeProfile } from "../profile/define.js";
import type { Profile } from "../profile/profile.js";
import type { Combatant } from "./combatant.js";
import type { BattleFormula, FormulaBook } from "./formulas.js";

/** How one enemy picks its target. */
export interface CompiledProfile {
  readonly profile: Profile;
  /** Where it was written. */
  readonly path: Path;
  readonly weight: BattleFormula | undefined;
  readonly terms: readonly (readonly [name: string, points: BattleFormula])[];
}

export function compileProfile(
  base: Encounter,
  enemy: Combatant,
  players: readonly Combatant[],
  book: FormulaBook,
): CompiledProfile {
  const { profile: written = base.profile } = enemy.member as Enemy;
  const isShared = written === base.profile;
  const path = isShared ? ["profile"] : [...enemy.path, "profile"];
  const { weight, terms = {} }: PickFormulas = typeof written === "string" ? {} : written;
  const formula = (source: string | number, ...keys: Path): BattleFormula =>
    book.add(source, {
      path: [...path, ...keys],
      kind: "choice",
      actors: [enemy],
      targets: players,
    });
  return {
    profile: isShared ? base.profile : completeProfile(written),
    path,
    weight: weight === undefined ? undefined : formula(weight, "weight"),
    terms: Object.entries(terms).map(([name, source]) => [name, formula(source, "terms", name)]),
  };
}
