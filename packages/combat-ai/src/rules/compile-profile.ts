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
  /** Whether all players who can be aimed at are as likely, so that no pick needs their scores. */
  readonly isEven: boolean;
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
  const profile = isShared ? base.profile : completeProfile(written);
  return {
    profile,
    isEven: weight === 1 && Object.keys(terms).length === 0 && typeof profile.reach !== "number",
    path,
    weight: weight === undefined ? undefined : formula(weight, "weight"),
    terms: Object.entries(terms).map(([name, source]) => [name, formula(source, "terms", name)]),
  };
}
