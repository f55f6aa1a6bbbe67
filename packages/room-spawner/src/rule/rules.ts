import { type Outcomes, weighted } from "@oddsmith/chance";
import { fail, OddsmithError, type Path, unknownName } from "@oddsmith/validation";
import { VALUE_LIMIT } from "../limits.js";
import { enemyFactory } from "../room/enemy.js";
import type { Enemy } from "../room/types.js";
import type { EnemyType, Range, SpawnTable } from "../table/types.js";
import { Pool } from "./pool.js";

export interface CapRule {
  readonly index: number;
  readonly kind: "type" | "group";
  readonly name: string;
  readonly limit: number;
}

export interface TypeRule {
  readonly index: number;
  readonly name: string;
  readonly entry: EnemyType;
  /** What it takes from a room's amount. A count is a budget in which every price is 1. */
  readonly price: number;
  /** Its own cap, then those of its groups. */
  readonly caps: readonly CapRule[];
  /** Absent where it always comes alone. */
  readonly packSizes: Outcomes<number> | undefined;
  readonly create: () => Enemy;
}

/** A table, prepared once for spawning and for predicting. */
export interface Rules {
  readonly types: ReadonlyMap<string, TypeRule>;
  readonly caps: readonly CapRule[];
  /** The counts or budgets that a room can get. */
  readonly amounts: Outcomes<number>;
  /** One entry for each guaranteed enemy. */
  readonly guaranteed: readonly TypeRule[];
  readonly draw: Pool;
  /** By type index: its list of replacements, or `draw` if it has none. */
  readonly replacements: readonly Pool[];
  /** Every type that a drawn type lists as a replacement. */
  readonly reserves: Pool;
  /** No room starts with more enemies than this, or with a higher total cost. */
  readonly mostEnemies: number;
  readonly mostCost: number;
}

const RULES: unique symbol = Symbol("rules");

/** A frozen table that carries its rules where no copy or serializer sees them. */
export function withRules(table: SpawnTable): SpawnTable {
  return Object.freeze(Object.defineProperty({ ...table }, RULES, { value: compile(table) }));
}

export function rulesOf(table: SpawnTable & { readonly [RULES]?: Rules }): Rules {
  return (
    table?.[RULES] ??
    fail("table_not_loaded", [], "Expected a table from defineTable, loadTable or readTable.")
  );
}

/** The type of that name. `path` says where the name came from. */
export function typeNamed(types: Rules["types"], name: string, path: Path): TypeRule {
  const type = types.get(name);
  if (type) return type;
  throw new OddsmithError([unknownName("unknown_type", path, "type", String(name), types.keys())]);
}

function evenly({ min, max }: Range): Outcomes<number> {
  return weighted(Array.from({ length: max - min + 1 }, (_, step) => [min + step, 1]));
}

function compileCaps({ types, groups }: SpawnTable): CapRule[] {
  const entries = [
    ...Object.entries(types).map(([name, { cap }]) => ({ kind: "type" as const, name, cap })),
    ...Object.entries(groups).map(([name, { cap }]) => ({ kind: "group" as const, name, cap })),
  ];
  return entries
    .flatMap(({ kind, name, cap }) => (cap === undefined ? [] : [{ kind, name, limit: cap }]))
    .map(({ kind, name, limit }, index) => ({ index, kind, name, limit }));
}

function compileTypes(table: SpawnTable, caps: readonly CapRule[]): TypeRule[] {
  const capsByName = new Map(caps.map((cap) => [cap.name, cap]));
  return Object.entries(table.types).map(([name, entry], index) => ({
    index,
    name,
    entry,
    price: table.budget ? entry.cost : 1,
    caps: [name, ...new Set(entry.groups)].flatMap((owner) => capsByName.get(owner) ?? []),
    packSizes: entry.pack.max > 1 ? evenly(entry.pack) : undefined,
    create: enemyFactory(name, entry.stats, table.room !== undefined),
  }));
}

function compile(table: SpawnTable): Rules {
  const caps = compileCaps(table);
  const list = compileTypes(table, caps);
  const types = new Map(list.map((type) => [type.name, type]));
  const poolOf = (names: Iterable<string>): Pool =>
    new Pool([...names].map((name) => [typeNamed(types, name, []), 1]));

  const draw = new Pool(list.map((type) => [type, type.entry.weight]));
  const drawn = list.filter(({ entry }) => entry.weight > 0);
  const guaranteed = list.flatMap((type) => Array<TypeRule>(type.entry.guaranteed).fill(type));
  const amount = table.budget ?? table.count ?? { min: 0, max: 0 };
  return {
    types,
    caps,
    amounts: evenly(amount),
    guaranteed,
    draw,
    replacements: list.map(({ entry }) => (entry.replacements ? poolOf(entry.replacements) : draw)),
    reserves: poolOf(new Set(drawn.flatMap(({ entry }) => entry.replacements ?? []))),
    ...bounds(table, list, amount.max, guaranteed.length),
  };
}

function bounds(table: SpawnTable, types: readonly TypeRule[], amount: number, guaranteed: number) {
  const cheapest = Math.min(...types.map(({ price }) => price));
  const dearest = Math.max(...types.map(({ entry }) => entry.cost));
  const mostEnemies = Math.max(guaranteed, Math.floor(amount / cheapest));
  const mostCost = table.budget ? Math.max(amount, guaranteed * dearest) : mostEnemies * dearest;
  if (mostCost > VALUE_LIMIT) {
    fail("limit_exceeded", ["types"], "A room could cost more than 1,000,000. Use smaller costs.");
  }
  return { mostEnemies, mostCost };
}
