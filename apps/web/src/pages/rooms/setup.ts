import { classicTable, loadTable, type Range, type SpawnTable } from "@oddsmith/room-spawner";
import { validate } from "@oddsmith/validation/schema";
import * as z from "zod/mini";

/** What a link reproduces. */
export interface Setup {
  readonly seed: string;
  readonly table: SpawnTable;
}

export const EXAMPLE: Setup = { seed: "11", table: classicTable };

/** The package takes far more. These are what the page can draw, and redraw within a frame or two. */
export const LIMITS = {
  enemies: 40,
  amount: 1000,
  types: 12,
  groups: 6,
  zones: 20,
  tiles: 1000,
  attempts: 200,
  characters: 100_000,
} as const;

export function refuseAbove(limit: keyof typeof LIMITS, found: number, noun: string = limit): void {
  if (found <= LIMITS[limit]) return;
  throw new Error(`This page takes up to ${LIMITS[limit]} ${noun}, found ${found}.`);
}

/** The page edits numbers, so it takes no formula in their place. */
export function plain<Value extends number | Range>(value: Value | string): Value {
  if (typeof value !== "string") return value;
  throw new Error("This page takes no formulas.");
}

/** Checks a table against the page's limits, and gives it the classic room size if it has none. */
export function loadPageTable(definition: unknown): SpawnTable {
  const table = loadTable(definition);
  const { count, budget, placement } = table;
  const types = Object.values(table.types);
  if (table.pools || table.vars || types.some(({ when }) => when !== undefined)) {
    throw new Error("This page takes no pools, vars or conditions.");
  }
  for (const { weight, pack } of types) [weight, pack].forEach(plain);
  const amount = plain(budget ?? count ?? { min: 0, max: 0 }).max;
  const cheapest = budget ? Math.min(...types.map(({ cost }) => cost)) : 1;
  const guaranteed = types.reduce((sum, type) => sum + type.guaranteed, 0);
  refuseAbove("types", types.length);
  refuseAbove("groups", Object.keys(table.groups).length);
  refuseAbove("enemies", Math.max(Math.floor(amount / cheapest), guaranteed), "enemies in a room");
  refuseAbove("amount", Math.max(amount, ...types.map(({ cost }) => cost)), "as a budget or cost");
  refuseAbove("zones", placement?.keepOut?.length ?? 0);
  refuseAbove("tiles", placement?.tiles?.length ?? 0);
  refuseAbove("attempts", placement?.attempts ?? 0);
  return table.room ? table : loadTable({ ...table, room: classicTable.room });
}

const linkSchema = z.strictObject({ seed: z.string().check(z.maxLength(60)), table: z.unknown() });

export function loadSetup(value: unknown): Setup {
  const { seed, table } = validate(linkSchema, value);
  return { seed, table: loadPageTable(table) };
}
