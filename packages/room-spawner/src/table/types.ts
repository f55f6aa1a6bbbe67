import type { Placement, RoomSize } from "../placement/types.js";

/** Whole numbers from `min` to `max`, both included and all equally likely. */
export interface Range {
  readonly min: number;
  readonly max: number;
}

/** The game's own fields for a type, copied to each enemy. `health` also sets `maxHealth`. */
export type Stats = Readonly<Record<string, unknown>>;

/** A type of enemy, as it is written. */
export interface TypeDefinition {
  /** Its share of the draws. Defaults to 1. At 0 it is only guaranteed, summoned or a replacement. */
  readonly weight?: number;
  /** What it takes from a budget, as a whole number. Defaults to 1. */
  readonly cost?: number;
  /** The most that may be alive in one room. */
  readonly cap?: number;
  /** The groups whose caps it counts toward. */
  readonly groups?: readonly string[];
  /** How many come together when it is drawn. Defaults to 1. */
  readonly pack?: number | Range;
  /** How many every room starts with. They are part of its count or budget. */
  readonly guaranteed?: number;
  /** What comes instead when a cap blocks it, with equal chance. Defaults to any type, by weight. */
  readonly replacements?: readonly string[];
  readonly stats?: Stats;
}

/** Types that are counted together. A type joins by naming the group in its `groups`. */
export interface Group {
  /** The most that may be alive in one room, all its types together. */
  readonly cap?: number;
}

/** A spawn table, as it is written. It has, or inherits, either a `count` or a `budget`. */
export interface TableDefinition {
  readonly $schema?: string;
  /** The table to inherit from, or its name. An entry of the same name replaces the inherited one. */
  readonly extends?: string | TableDefinition;
  /** How many enemies a room gets. */
  readonly count?: number | Range;
  /** How much a room's enemies may cost together. */
  readonly budget?: number | Range;
  readonly types?: Readonly<Record<string, TypeDefinition>>;
  readonly groups?: Readonly<Record<string, Group>>;
  /** Without it, enemies get no positions. */
  readonly room?: RoomSize;
  /** Without it, any spot inside the margin will do, and enemies may overlap. */
  readonly placement?: Placement;
}

/** A type of enemy, with its defaults filled in. */
export interface EnemyType<TypeStats = Stats> {
  readonly weight: number;
  readonly cost: number;
  readonly cap?: number;
  readonly groups: readonly string[];
  readonly pack: Range;
  readonly guaranteed: number;
  readonly replacements?: readonly string[];
  readonly stats: TypeStats;
}

/** A checked table, with all that it inherits. It is frozen, and serializes as a definition. */
export interface SpawnTable<
  StatsByType = Record<string, Stats>,
  Size extends RoomSize | undefined = RoomSize | undefined,
> {
  readonly count?: Range;
  readonly budget?: Range;
  readonly types: { readonly [Name in keyof StatsByType]: EnemyType<StatsByType[Name]> };
  readonly groups: Readonly<Record<string, Group>>;
  readonly room: Size;
  readonly placement?: Placement;
}

type OwnStats<Definition> = Definition extends { types: infer Types }
  ? {
      [Name in keyof Types]: Types[Name] extends { stats: infer TypeStats }
        ? TypeStats
        : Record<never, never>;
    }
  : Record<never, never>;

type StatsOf<Definition> = Definition extends { extends: infer Base }
  ? Omit<Base extends string ? Record<string, Stats> : StatsOf<Base>, keyof OwnStats<Definition>> &
      OwnStats<Definition>
  : OwnStats<Definition>;

type SizeOf<Definition> = Definition extends { room: RoomSize }
  ? RoomSize
  : Definition extends { extends: infer Base }
    ? SizeOf<Base>
    : Definition extends string
      ? RoomSize | undefined
      : undefined;

/** The table that a definition gives, with the names and stats of its types. */
export type TableOf<Definition> = SpawnTable<
  { [Name in keyof StatsOf<Definition>]: StatsOf<Definition>[Name] },
  SizeOf<Definition>
>;

/** The names of a table's types. */
export type TypeName<Table extends SpawnTable> = keyof Table["types"] & string;

/** How to find the tables that others extend by name. */
export interface TableOptions {
  /** Returns the table or definition of that name (to `readTable`, its text too), or nothing. */
  readonly resolve?: (name: string) => unknown;
}
