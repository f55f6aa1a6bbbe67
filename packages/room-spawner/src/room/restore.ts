import { sampling } from "@oddsmith/chance";
import { checkOptions, nearestName } from "@oddsmith/validation";
import { pickReplacement, Tally } from "../rule/caps.js";
import { type CapRule, type Rules, rulesOf, type TypeRule } from "../rule/rules.js";
import type { SpawnTable } from "../table/types.js";
import { convertEnemy } from "./enemy.js";
import { type Adapter, checkMade, type Member, membersOf, requireMaker } from "./entities.js";
import type { RoomEvent } from "./events.js";
import { generatorOf, nextRoom } from "./save.js";
import type { Enemy, EnemyOf, EntityAdapter, Room, RoomSeed, RoomStep } from "./types.js";

/** Options of `restoreRoom`. */
export interface RestoreOptions<Table extends SpawnTable, Entity> extends RoomSeed {
  readonly entities?: EntityAdapter<Entity, EnemyOf<Table>>;
}

interface Misfit {
  readonly index: number;
  readonly type: TypeRule;
  readonly cap: CapRule;
}

/**
 * Brings a saved room within the table's caps. The living who fit stay, in saved order, and the
 * rest are converted in place. Nobody is removed, and restoring again changes nothing more.
 */
export function restoreRoom<GameRoom extends Room, Table extends SpawnTable>(
  room: GameRoom,
  table: Table,
  options: RestoreOptions<Table, GameRoom["enemies"][number]> = {},
): RoomStep<GameRoom> {
  const rules = rulesOf(table);
  checkOptions(options, ["seed", "id", "entities"]);
  const adapter = (options.entities ?? {}) as Adapter;
  const members = membersOf(room, adapter);
  requireMaker(adapter, "convert");
  const rng = generatorOf(room.spawner, options);
  const chance = sampling(rng);

  const { tally, misfits, events } = keepThoseWhoFit(rules, members);
  const enemies = room.enemies.slice();
  for (const { index, type, cap: capRule } of misfits) {
    const cap = tally.status(capRule);
    const into = pickReplacement(rules, type, tally, chance);
    tally.add(into ?? type);
    if (into) {
      enemies[index] = convert(enemies[index], type, into, adapter);
      events.push({ kind: "converted", index, type: into.name, from: type.name, cap });
    } else {
      events.push({ kind: "over_cap", index, type: type.name, cap });
    }
  }
  return { room: nextRoom(room, enemies, rng), events };
}

function keepThoseWhoFit(rules: Rules, members: readonly Member[]) {
  const tally = Tally.empty(rules);
  const misfits: Misfit[] = [];
  const events: RoomEvent[] = [];
  const suggest = suggester(rules);
  members.forEach((member, index) => {
    const type = rules.types.get(member.type);
    if (!type) {
      events.push({
        kind: "unknown_type",
        index,
        type: member.type,
        suggestion: suggest(member.type),
      });
    }
    if (!type || !member.alive) return;
    const cap = tally.blockingCap(type);
    if (cap) misfits.push({ index, type, cap });
    else tally.add(type);
  });
  return { tally, misfits, events };
}

/** A save can hold thousands of one retired type, so each name is looked up once. */
function suggester({ types }: Rules): (name: string) => string | null {
  const found = new Map<string, string | undefined>();
  return (name) => {
    if (!found.has(name)) found.set(name, nearestName(name, types.keys()));
    return found.get(name) ?? null;
  };
}

function convert(entity: unknown, from: TypeRule, into: TypeRule, adapter: Adapter): unknown {
  const converted = adapter.convert
    ? adapter.convert(entity, into.create())
    : convertEnemy(entity as Enemy, into.create(), from.entry.stats);
  return checkMade(converted, into.name, adapter, "convert");
}
