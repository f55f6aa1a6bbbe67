import type { RngState, Seed } from "@oddsmith/chance";
import type { Point, RoomSize } from "../placement/types.js";
import type { Enemy } from "../rule/enemy.js";
import type { Run } from "../run/run.js";
import type { SpawnTable, TypeName, VarsOf } from "../table/types.js";
import type { RoomEvent } from "./events.js";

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
export interface RoomStep<GameRoom, Given extends Run | undefined = Run | undefined> {
  readonly room: GameRoom & { readonly spawner: SpawnerState };
  readonly events: RoomEvent[];
  /** The run after the step, if one was passed. */
  readonly run: Given;
}

/** Where in the game a step takes place. */
export interface RoomContext<
  Given extends Run | undefined = Run | undefined,
  Table extends SpawnTable = SpawnTable,
> {
  /** Values for the table's vars, in place of their defaults. */
  readonly vars?: VarsOf<Table>;
  /** The run so far. A table whose rooms depend on earlier ones needs it. */
  readonly run?: Given;
}

/** Starts a room's generator. A room that already has one continues it, and needs neither field. */
export interface RoomSeed {
  /** The seed of the whole run. */
  readonly seed?: Seed;
  /** Gives this room a generator of its own within the run. */
  readonly id?: Seed;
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
