import type { EnemyType, Range, SpawnTable, TableDefinition, TypeDefinition } from "./types.js";

function toRange(amount: number | Range): Range {
  return typeof amount === "number" ? { min: amount, max: amount } : amount;
}

function withDefaults(type: TypeDefinition): EnemyType {
  const { weight = 1, cost = 1, groups = [], pack = 1, guaranteed = 0, stats = {} } = type;
  return { ...type, weight, cost, groups, pack: toRange(pack), guaranteed, stats };
}

/** A definition over its base, with defaults filled in. Entries are replaced whole. */
export function merge(written: TableDefinition, base: SpawnTable | undefined): SpawnTable {
  const setsAmount = written.count !== undefined || written.budget !== undefined;
  const { count, budget } = setsAmount || !base ? written : base;
  const placement = written.placement ?? base?.placement;
  const types = Object.entries(written.types ?? {}).map(
    ([name, type]) => [name, withDefaults(type)] as const,
  );
  return {
    ...(count !== undefined && { count: toRange(count) }),
    ...(budget !== undefined && { budget: toRange(budget) }),
    types: { ...base?.types, ...Object.fromEntries(types) },
    groups: { ...base?.groups, ...written.groups },
    room: written.room ?? base?.room,
    ...(placement && { placement }),
  };
}
