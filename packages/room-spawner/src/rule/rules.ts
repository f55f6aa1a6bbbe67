// A table, prepared once for spawning and for predicting.
import type { Outcomes } from "@oddsmith/chance";
import type { Formula, Names } from "@oddsmith/formula";
import { OddsmithError, type Path, unknownName } from "@oddsmith/validation";
import type { Vars } from "../table/definition.js";
import type { EnemyType, SpawnTable } from "../table/types.js";
import type { Enemy } from "./enemy.js";

/** What formulas read. None of it changes while a room is filled. */
export interface Scope {
  readonly vars: Vars;
  /** The room's number in its run, from 1. */
  readonly room: number;
  /** By type, the rooms in a row that had none. A type that is missing has not come yet. */
  readonly since: Readonly<Record<string, number>>;
}

/** Something that formulas decide. */
export interface Varying<Value> {
  /** The names that it depends on. */
  readonly reads: readonly string[];
  evaluate(scope: Scope): Value;
}

/** The whole numbers that an amount can come to, from the least to the most. */
export interface Counts extends Outcomes<number> {
  readonly least: number;
  readonly most: number;
}

export interface CapRule {
  readonly index: number;
  readonly kind: "type" | "group";
  readonly name: string;
  /** Whether it counts the living in a room, or all who spawn in a run. */
  readonly field: "cap" | "runCap";
  readonly limit: number;
}

export interface TypeRule {
  readonly index: number;
  readonly name: string;
  readonly definition: EnemyType;
  /** What it takes from a room's size. A count is a budget in which every price is 1. */
  readonly price: number;
  /** The room's caps, then the run's. Of each, its own comes before those of its groups. */
  readonly caps: readonly CapRule[];
  readonly when: Formula<Scope, boolean> | undefined;
  readonly pack: Varying<Counts>;
  readonly create: () => Enemy;
}

/** So many of a type, or so many draws from a pool. */
export interface Part<Subject, Amount = Counts> {
  readonly subject: Subject;
  readonly counts: Amount;
}

/** Enemies of one type that come together. */
export interface Arrival {
  readonly type: TypeRule;
  readonly count: number;
  /** Above `count` where the roll was cut to what fits. */
  readonly rolled: number;
  /** The cap that cut it, unless the count or the budget did. */
  readonly cutBy: CapRule | undefined;
}

/** What an entry gives in one room. */
export interface Offer {
  readonly entry: EntryRule;
  readonly spawns: readonly Part<TypeRule>[];
  readonly draws: readonly Part<PoolRule>[];
  /** What it spawns, if that is one of each type and takes no roll. */
  readonly certain: readonly Arrival[] | undefined;
  /** What its least spawn takes from the room's size, and from each cap. */
  readonly price: number;
  readonly needs: readonly Part<CapRule, number>[];
}

export interface EntryRule {
  /** Its place among all the entries of its table. */
  readonly id: number;
  /** The pool that lists it. Null for a type that is drawn by its own weight. */
  readonly pool: string | null;
  readonly index: number;
  /** What it gives, such as "goblin + shaman". No other entry of its pool has the same. */
  readonly label: string;
  readonly path: Path;
  readonly types: readonly TypeRule[];
  readonly pools: readonly PoolRule[];
  /** Its own, and those of its types. */
  readonly conditions: readonly Formula<Scope, boolean>[];
  readonly weight: Varying<number>;
  /** The weight as it was written. */
  readonly weightSource: number | string;
  readonly offer: Varying<Offer>;
}

export interface PoolRule {
  readonly index: number;
  /** Null for a pool of types. There, one that a cap blocks is drawn, and then replaced. */
  readonly name: string | null;
  readonly entries: readonly EntryRule[];
  /** Whether its entries are equally likely, whatever their weights. */
  readonly isEven: boolean;
  readonly isBag: boolean;
  readonly noRepeat: number;
}

export interface Rules {
  readonly table: SpawnTable;
  readonly types: ReadonlyMap<string, TypeRule>;
  readonly pools: ReadonlyMap<string, PoolRule>;
  /** Of the pools with names, and those of types. */
  readonly poolCount: number;
  readonly entries: readonly EntryRule[];
  readonly caps: readonly CapRule[];
  /** A count of 0 for each cap. */
  readonly emptyTally: readonly number[];
  readonly guaranteed: readonly TypeRule[];
  /** The count or the budget, and the pool that it is spent on. */
  readonly size: Part<PoolRule, Varying<Counts>> | undefined;
  /** The table's `draw`. */
  readonly draws: readonly Part<PoolRule, Varying<Counts>>[];
  /** The types, by their own weights. It is empty in a table with pools. */
  readonly byWeight: PoolRule;
  /** By type index: its list of replacements, or `byWeight` if it has none. */
  readonly replacements: readonly PoolRule[];
  /** By type index: a pool of that type alone. */
  readonly packs: readonly PoolRule[];
  /** Every type that a drawn type lists as a replacement. */
  readonly reserves: PoolRule;
  /** The pools that are bags, or bar repeats. */
  readonly remembering: readonly PoolRule[];
  /** The names that formulas may read, and those that they do. */
  readonly names: Names<Scope>;
  readonly reads: ReadonlySet<string>;
  /** The types whose `since` a formula reads. */
  readonly watched: readonly TypeRule[];
  /** Whether a room depends on those before it. */
  readonly needsRun: boolean;
}

/** The type or pool of that name. `path` says where the name came from. */
export function named<Rule>(
  rules: ReadonlyMap<string, Rule>,
  noun: "type" | "pool",
  name: string,
  path: Path = [noun],
): Rule {
  const rule = rules.get(name);
  if (rule) return rule;
  throw new OddsmithError([unknownName(`unknown_${noun}`, path, noun, String(name), rules.keys())]);
}

/** Whether a type has this name, or is in a group of this name. */
export function answersTo(type: TypeRule, name: string): boolean {
  return type.name === name || type.definition.groups.includes(name);
}
