import type { Placement, RoomSize } from "../placement/types.js";
import type { Amount, Group, Pool, Range, Stats, Vars } from "./definition.js";

/** A type of enemy, with its defaults filled in. Text in place of a number is a formula. */
export interface EnemyType<TypeStats = Stats> {
  readonly weight: number | string;
  readonly when?: string | boolean;
  readonly cost: number;
  readonly cap?: number;
  readonly runCap?: number;
  readonly groups: readonly string[];
  readonly pack: Range | string;
  readonly guaranteed: number;
  readonly replacements?: readonly string[];
  readonly stats: TypeStats;
}

/** A checked table, with all that it inherits. It is frozen, and serializes as a definition. */
export interface SpawnTable<
  StatsByType = Record<string, Stats>,
  Size extends RoomSize | undefined = RoomSize | undefined,
> {
  readonly vars?: Vars;
  readonly count?: Range | string;
  readonly budget?: Range | string;
  readonly pool?: string;
  readonly draw?: Readonly<Record<string, Amount>>;
  readonly types: { readonly [Name in keyof StatsByType]: EnemyType<StatsByType[Name]> };
  readonly groups: Readonly<Record<string, Group>>;
  readonly pools?: Readonly<Record<string, Pool>>;
  readonly room: Size;
  readonly placement?: Placement;
}

type None = Record<never, never>;

/** The fields of `Base`, with those of `Own` over them. One that is set to null is gone. */
type Overlay<Base, Own> = Omit<Base, keyof Own> & {
  [Name in keyof Own as [Own[Name], Name] extends [null, keyof Base] ? never : Name]: Own[Name];
};

type Flat<Fields> = { [Name in keyof Fields]: Fields[Name] };

type StatsOver<Base, Type> = Type extends { stats: infer Own }
  ? Own extends null
    ? None
    : Flat<Overlay<Base, Own>>
  : Base;

type TypesOver<Base, Types> = Omit<Base, keyof Types> & {
  [Name in keyof Types as Types[Name] extends null ? never : Name]: StatsOver<
    Name extends keyof Base ? Base[Name] : None,
    Types[Name]
  >;
};

type InheritedStats<Definition> = Definition extends { extends: infer Base }
  ? Base extends string
    ? Record<string, Stats>
    : StatsOf<Base>
  : None;

type StatsOf<Definition> = Definition extends { types: infer Types }
  ? TypesOver<InheritedStats<Definition>, Types>
  : InheritedStats<Definition>;

type SizeOf<Definition> = Definition extends { room: RoomSize }
  ? RoomSize
  : Definition extends { room: null }
    ? undefined
    : Definition extends { extends: infer Base }
      ? SizeOf<Base>
      : Definition extends string
        ? RoomSize | undefined
        : undefined;

/** The table that a definition gives, with the names and stats of its types. */
export type TableOf<Definition> = SpawnTable<Flat<StatsOf<Definition>>, SizeOf<Definition>>;

/** The names of a table's types. */
export type TypeName<Table extends SpawnTable> = keyof Table["types"] & string;

/** How to find the tables that others extend by name. */
export interface TableOptions {
  /** Returns the table or definition of that name (to `readTable`, its text too), or nothing. */
  readonly resolve?: (name: string) => unknown;
}
