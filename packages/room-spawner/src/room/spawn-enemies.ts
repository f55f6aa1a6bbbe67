import { type Chance, sampling } from "@oddsmith/chance";
import { checkOptions } from "@oddsmith/validation";
import { validate } from "@oddsmith/validation/schema";
import { AMOUNT_LIMIT } from "../limits.js";
import { checkWhole } from "../options.js";
import { Placer, randomPoint, requireSize } from "../placement/placer.js";
import { pointSchema } from "../placement/schema.js";
import type { PlacementOptions, Point } from "../placement/types.js";
import { pickReplacement, type Tally } from "../rule/caps.js";
import type { Turn } from "../rule/fill.js";
import { type Rules, rulesOf, type TypeRule, typeNamed } from "../rule/rules.js";
import type { SpawnTable, TypeName } from "../table/types.js";
import { Arrivals } from "./arrivals.js";
import {
  type Adapter,
  checkMade,
  membersOf,
  positionsOf,
  requireMaker,
  tallyOf,
} from "./entities.js";
import { generatorOf, nextRoom } from "./save.js";
import type { EnemyOf, EntityAdapter, Room, RoomSeed, RoomStep } from "./types.js";

/** Options of `spawnEnemies`. */
export interface SpawnEnemiesOptions<Table extends SpawnTable, Entity> extends RoomSeed {
  /** Without it, each enemy's type is drawn by weight. */
  readonly type?: TypeName<Table>;
  /** Defaults to 1. */
  readonly count?: number;
  /** Where they appear, unless placement refuses the spot. Defaults to a random one for each. */
  readonly at?: Point;
  readonly placement?: PlacementOptions;
  readonly entities?: EntityAdapter<Entity, EnemyOf<Table>>;
}

const OPTIONS = ["type", "count", "at", "placement", "entities", "seed", "id"] as const;

/** Adds enemies in mid-fight. Caps apply; the table's count, budget and packs do not. */
export function spawnEnemies<GameRoom extends Room, Table extends SpawnTable>(
  room: GameRoom,
  table: Table,
  options: SpawnEnemiesOptions<Table, GameRoom["enemies"][number]> = {},
): RoomStep<GameRoom> {
  const rules = rulesOf(table);
  checkOptions(options, OPTIONS);
  const { type, count = 1, at } = options;
  checkWhole("count", count, 0, AMOUNT_LIMIT);
  const wanted = type === undefined ? undefined : typeNamed(rules.types, type, ["type"]);
  if (at) {
    requireSize(table, "at");
    validate(pointSchema, at, ["at"]);
  }
  const adapter = (options.entities ?? {}) as Adapter;
  const members = membersOf(room, adapter);
  requireMaker(adapter, "create");

  const rng = generatorOf(room.spawner, options);
  const chance = sampling(rng);
  const placer = Placer.for(table, options.placement, rng);
  if (placer) for (const point of positionsOf(room, members, adapter)) placer.occupy(point);
  const arrivals = new Arrivals(placer, members.length);
  const tally = tallyOf(rules, members);
  for (let request = 0; request < count; request++) {
    const drawnPoint = table.room && randomPoint(table.room, rng);
    const turn = summon(rules, wanted ?? chance.pick(rules.draw.within(Infinity)), tally, chance);
    if (arrivals.record(turn, tally, at ?? drawnPoint) && turn.type) tally.add(turn.type);
  }

  const added = arrivals.enemies.map((enemy) =>
    checkMade(adapter.create ? adapter.create(enemy) : enemy, enemy.type, adapter, "create"),
  );
  return { room: nextRoom(room, [...room.enemies, ...added], rng), events: arrivals.events };
}

function summon(rules: Rules, wanted: TypeRule, tally: Tally, chance: Chance): Turn {
  const blockedBy = tally.blockingCap(wanted);
  const type = blockedBy ? pickReplacement(rules, wanted, tally, chance) : wanted;
  return { wanted, reason: "summoned", blockedBy, type, packLeft: 0 };
}
