import { failIfAny } from "@oddsmith/validation";
import { PACK_LIMIT } from "../limits.js";
import type { SpawnTable } from "../table/types.js";
import { PoolCompiler } from "./compile-pools.js";
import { enemyFactory } from "./enemy.js";
import { Formulas } from "./formulas.js";
import { type CapRule, named, type Rules, type TypeRule } from "./rules.js";

const CAP_FIELDS = ["cap", "runCap"] as const;

function compileCaps({ types, groups }: SpawnTable): CapRule[] {
  const owners = [
    ...Object.entries(types).map(([name, caps]) => ({ kind: "type" as const, name, caps })),
    ...Object.entries(groups).map(([name, caps]) => ({ kind: "group" as const, name, caps })),
  ];
  const found: CapRule[] = [];
  for (const field of CAP_FIELDS) {
    for (const { kind, name, caps } of owners) {
      const limit = caps[field];
      if (limit !== undefined) found.push({ index: found.length, kind, name, field, limit });
    }
  }
  return found;
}

function compileTypes(table: SpawnTable, caps: readonly CapRule[], formulas: Formulas): TypeRule[] {
  const capsByName = new Map(caps.map((cap) => [`${cap.field} ${cap.name}`, cap]));
  return Object.entries(table.types).map(([name, definition], index) => ({
    index,
    name,
    definition,
    price: table.budget === undefined ? 1 : definition.cost,
    caps: CAP_FIELDS.flatMap((field) =>
      [name, ...new Set(definition.groups)].flatMap(
        (owner) => capsByName.get(`${field} ${owner}`) ?? [],
      ),
    ),
    when: formulas.condition(definition.when, ["types", name, "when"]),
    pack: formulas.amount(definition.pack, ["types", name, "pack"], PACK_LIMIT),
    create: enemyFactory(name, definition.stats, table.room !== undefined),
  }));
}

/** The pools that types form, by their weights and by their lists of replacements. */
function poolsOfTypes(table: SpawnTable, types: readonly TypeRule[], compiler: PoolCompiler) {
  const entries = new Map(types.map((type) => [type.name, compiler.entryOf(type)]));
  const listed = (names: Iterable<string>) =>
    compiler.ofTypes(
      Array.from(names, (name) => named(entries, "type", name)),
      true,
    );
  const drawn = table.pools ? [] : types.filter(({ definition }) => definition.weight !== 0);
  const byWeight = compiler.ofTypes(
    drawn.map(({ name }) => named(entries, "type", name)),
    false,
  );
  return {
    byWeight,
    replacements: types.map(({ definition: { replacements } }) =>
      replacements ? listed(replacements) : byWeight,
    ),
    packs: types.map(({ name }) => listed([name])),
    reserves: listed(new Set(drawn.flatMap(({ definition }) => definition.replacements ?? []))),
  };
}

/** Prepares a table whose names and shape are checked. It throws the problems of its formulas. */
export function compile(table: SpawnTable): Rules {
  const formulas = new Formulas(table);
  const caps = compileCaps(table);
  const list = compileTypes(table, caps, formulas);
  const types = new Map(list.map((type) => [type.name, type]));
  const compiler = new PoolCompiler(table.pools ?? {}, types, formulas);
  const ofTypes = poolsOfTypes(table, list, compiler);
  const draws = compiler.draws(table.draw, ["draw"]);
  const field = table.budget === undefined ? "count" : "budget";
  const amount = table[field];
  const counts = amount === undefined ? undefined : formulas.amount(amount, [field]);
  const main = table.pool === undefined ? ofTypes.byWeight : compiler.named(table.pool);
  failIfAny(formulas.problems);

  const { reads } = formulas;
  const remembering = [...compiler.pools.values()].filter((pool) => pool.isBag || pool.noRepeat);
  const watched = list.filter(({ name, definition }) =>
    [name, ...definition.groups].some((owner) => reads.has(`since.${owner}`)),
  );
  const hasRunCap = caps.some((cap) => cap.field === "runCap");
  return {
    table,
    types,
    pools: compiler.pools,
    poolCount: compiler.count,
    entries: compiler.entries,
    caps,
    emptyTally: caps.map(() => 0),
    guaranteed: list.filter(({ definition }) => definition.guaranteed > 0),
    size: counts && { subject: main, counts },
    draws,
    ...ofTypes,
    remembering,
    names: formulas.names,
    reads,
    watched,
    needsRun: hasRunCap || reads.has("room") || remembering.length + watched.length > 0,
  };
}
