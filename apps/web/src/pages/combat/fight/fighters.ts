import type { EncounterDefinition, Player } from "@oddsmith/combat-ai/encounter";
import type { Path } from "@oddsmith/validation";

/** A player or an enemy, with its place in the battle's text. */
export interface Fighter {
  readonly id: string;
  readonly monster: Player["monster"];
  readonly path: Path;
}

export function fightersOf({ enemies, players }: EncounterDefinition): Fighter[] {
  return [
    ...enemies.map(({ id, monster }, place) => ({ id, monster, path: ["enemies", place] })),
    ...players.map(({ playerId: id, monster }, place) => ({
      id,
      monster,
      path: ["players", place],
    })),
  ];
}

/** The fighter of this id, or else the first enemy. */
export function fighterOf(definition: EncounterDefinition, id: string): Fighter {
  const fighters = fightersOf(definition);
  return fighters.find((fighter) => fighter.id === id) ?? (fighters[0] as Fighter);
}
