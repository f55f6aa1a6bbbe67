import { createRng, deriveSeed, type SeededRng } from "@oddsmith/chance";
import {
  fail,
  failIfAny,
  hasOwn,
  isOddsmithError,
  OddsmithError,
  type Problem,
  unknownName,
} from "@oddsmith/validation";
import { openSave, type Schema, validate } from "@oddsmith/validation/schema";
import * as z from "zod/mini";
import { withClassOf } from "../plain-data.js";
import type { Enemy } from "../rule/enemy.js";
import type { Room, RoomSeed, RoomStep, SpawnerState } from "./types.js";

const FORMAT = "oddsmith/room";
const VERSION = 1;

const spawnerSchema: Schema<SpawnerState> = z.looseObject({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  rng: z.array(z.int32()).check(z.length(4)),
});

const enemySchema = z.looseObject({
  type: z.string(),
  dead: z.optional(z.boolean()),
  x: z.optional(z.number()),
  y: z.optional(z.number()),
  health: z.optional(z.number()),
  maxHealth: z.optional(z.number()),
});

export const roomSchema: Schema<Room> = z.looseObject({
  enemies: z.array(enemySchema),
  spawner: z.optional(spawnerSchema),
});

/** Checks a saved room from parsed JSON, and returns it as it is. It need not come from Oddsmith. */
export function loadRoom(value: unknown): Room<Enemy> {
  const spawner = (value as Room | null | undefined)?.spawner;
  if (spawner !== undefined) resume(spawner);
  validate(roomSchema, value);
  const room = value as Room<Enemy>;
  failIfAny(room.enemies.flatMap(miscasedFields));
  return room;
}

/** Unknown fields are the game's own, but to pass over `Dead` would bring an enemy back to life. */
function miscasedFields(enemy: Enemy, index: number): Problem[] {
  const absent = ["dead", "health"].filter((field) => !hasOwn(enemy, field));
  return Object.keys(enemy)
    .filter((key) => absent.includes(key.trim().toLowerCase()))
    .map((key) => unknownName("unknown_field", ["enemies", index, key], "field", key, absent));
}

function resume(spawner: unknown): SeededRng {
  try {
    const { rng } = openSave(spawner, { format: FORMAT, version: VERSION, schema: spawnerSchema });
    return createRng(rng);
  } catch (error) {
    if (!isOddsmithError(error)) throw error;
    throw new OddsmithError(
      error.problems.map((problem) => ({ ...problem, path: ["spawner", ...problem.path] })),
    );
  }
}

/** Continues a room's generator, or starts one for a room that has none. */
export function generatorOf(spawner: SpawnerState | undefined, { seed, id }: RoomSeed): SeededRng {
  if (spawner !== undefined) return resume(spawner);
  if (seed === undefined) {
    fail("missing_field", ["seed"], "Missing. A room with no generator yet needs a seed.");
  }
  return createRng(id === undefined ? seed : deriveSeed(seed, id));
}

export function spawnerState(rng: SeededRng): SpawnerState {
  return { format: FORMAT, version: VERSION, rng: rng.state() };
}

/** The room after a step. It keeps the game's own fields, and any that a later release added. */
export function nextRoom<GameRoom extends Room>(
  room: GameRoom,
  enemies: readonly unknown[],
  rng: SeededRng,
): RoomStep<GameRoom>["room"] {
  const spawner = { ...room.spawner, ...spawnerState(rng) };
  return withClassOf(room, { ...room, enemies, spawner });
}
