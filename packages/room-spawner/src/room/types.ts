import type { RngState, Seed } from "@oddsmith/chance";
import type { Point, RoomSize } from "../placement/types.js";
import type { SpawnTable, TypeName } from "../table/types.js";
import type { RoomEvent } from "./events.js";

/** An enemy of any table. It is the game's to change: set `dead` to kill it. */
export interface Enemy {
  type: string;
  dead: boolean;
  /** Present where the table has a room size. */
  x?: number;
  y?: number;
  /** Present where the type has a `health` stat. */
  health?: number;
  maxHealth?: number;
  [stat: string]: unknown;
}

type EnemyNamed<Name, TypeStats, Size> = { type: Name; dead: boolean } & TypeStats &
  (TypeStats extends { health: number } ? { maxHealth: number } : unknown) &
  ([Size] extends [RoomSize] ? { x: number; y: number } : unknown);

/** An enemy of one table: a union that `type` narrows to that type's stats. */
export type EnemyOf<Table extends SpawnTable> =
  string extends TypeName<Table>
    ? Enemy
    : {
        [Name in TypeName<Table>]: EnemyNamed<Name, Table["types"][Name]["stats"], Table["room"]>;
      }[TypeName<Table>];

/** What the spawner stores on a room. It has one key there, so none of the game's can clash. */
export interface SpawnerState {
  readonly format: "oddsmith/room";
  readonly version: 1;
  /** Where the room's generator stands. */
  readonly rng: RngState;
}

/** Any object with a list of enemies. Its other fields are the game's, and are kept. */
export interface Room<Entity = unknown> {
  readonly enemies: readonly Entity[];
  /** Absent until the spawner has handled the room. */
  readonly spawner?: SpawnerState;
}

/** A room after a step, and what happened in it. */
export interface RoomStep<GameRoom> {
  readonly room: GameRoom & { readonly spawner: SpawnerState };
  readonly events: RoomEvent[];
}

/** Starts a room's generator. A room that already has one continues it, and needs neither field. */
export interface RoomSeed {
  /** The seed of the whole run. */
  readonly seed?: Seed;
  /** Gives this room a generator of its own within the run. */
  readonly id?: Seed;
}

/** How full a cap is. */
export interface CapStatus {
  readonly kind: "type" | "group";
  readonly name: string;
  readonly living: number;
  readonly limit: number;
}

/** How to read and make the game's own entities. Each default suits the shape of `Enemy`. */
export interface EntityAdapter<Entity, Spawned = Enemy> {
  /** Defaults to `entity.type`. */
  readonly typeOf?: (entity: Entity) => string;
  /** Defaults to `!entity.dead`. */
  readonly isAlive?: (entity: Entity) => boolean;
  /** For spacing and tiles. Defaults to the entity's `x` and `y`. */
  readonly positionOf?: (entity: Entity) => Point;
  /** Makes an entity of a new enemy. With `typeOf`, `spawnEnemies` needs it. */
  readonly create?: (enemy: Spawned) => Entity;
  /** Turns an entity into the type of `into`, a fresh enemy. With `typeOf`, restoring needs it. */
  readonly convert?: (entity: Entity, into: Spawned) => Entity;
}
