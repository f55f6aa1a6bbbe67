import { checkOptions } from "@oddsmith/validation";
import type { Tally } from "../rule/caps.js";
import { type Rules, rulesOf, typeNamed } from "../rule/rules.js";
import type { SpawnTable, TypeName } from "../table/types.js";
import { type Adapter, membersOf, tallyOf } from "./entities.js";
import type { CapStatus, EnemyOf, EntityAdapter, Room } from "./types.js";

/** Options of `capStatus` and `explainSpawn`. */
export interface StatusOptions<Table extends SpawnTable, Entity> {
  readonly entities?: EntityAdapter<Entity, EnemyOf<Table>>;
}

/** Whether one more enemy of a type would fit, and why. */
export interface SpawnExplanation {
  readonly allowed: boolean;
  /** The type's own cap, then those of its groups. */
  readonly caps: CapStatus[];
}

function countLiving(room: Room, rules: Rules, options: { readonly entities?: object }): Tally {
  return tallyOf(rules, membersOf(room, (options.entities ?? {}) as Adapter));
}

/** How full each of the table's caps is: those of types first, then those of groups. */
export function capStatus<GameRoom extends Room, Table extends SpawnTable>(
  room: GameRoom,
  table: Table,
  options: StatusOptions<Table, GameRoom["enemies"][number]> = {},
): CapStatus[] {
  const rules = rulesOf(table);
  checkOptions(options, ["entities"]);
  const tally = countLiving(room, rules, options);
  return rules.caps.map((cap) => tally.status(cap));
}

/** Asks the cap rule about a type without spawning it. It draws nothing. */
export function explainSpawn<GameRoom extends Room, Table extends SpawnTable>(
  room: GameRoom,
  table: Table,
  options: StatusOptions<Table, GameRoom["enemies"][number]> & { readonly type: TypeName<Table> },
): SpawnExplanation {
  const rules = rulesOf(table);
  checkOptions(options, ["type", "entities"]);
  const type = typeNamed(rules.types, options.type, ["type"]);
  const tally = countLiving(room, rules, options);
  return { allowed: !tally.blockingCap(type), caps: type.caps.map((cap) => tally.status(cap)) };
}
