import type { Path } from "@oddsmith/validation";
import type { Targeting } from "../targeting/types.js";
import type { Combatant } from "./combatant.js";
import type { CompiledMove } from "./compile-moves.js";
import type { EncounterRules } from "./rules.js";
import type { Picking } from "./targeting.js";
import type { Encounter } from "./types.js";

/** What stays the same through a step, or through a whole prediction. */
export interface Setup {
  /** The battle as it was opened. */
  readonly base: Encounter;
  readonly rules: EncounterRules;
  /** The players' ids, and then any others that the focus names. */
  readonly focusIds: readonly string[];
  /** Sees each battle that is shown to a game's code, and gives what to show. */
  readonly watch: ((encounter: Encounter) => Encounter) | undefined;
  /** By combatant, compiled when it first acts. */
  readonly moves: (readonly CompiledMove[] | undefined)[];
  readonly targetings: (Targeting<Combatant, Picking> | undefined)[];
}

/** A field that version 2 gave a meaning. In an older save, it is one of the game's own. */
export function sinceVersion2<T>({ version }: Encounter, field: T): T | undefined {
  return version >= 2 ? field : undefined;
}

/** Where a combatant stands in a battle's definition. */
export function pathOf({ players }: Encounter, { index, isPlayer }: Combatant): Path {
  return isPlayer ? ["players", index] : ["enemies", index - players.length];
}
