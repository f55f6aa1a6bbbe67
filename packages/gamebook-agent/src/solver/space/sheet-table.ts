import type { Modifier, Sheet } from "../../rules/sheet.js";
import type { Live } from "./liveness.js";
import type { Group, Scalar } from "./reads.js";

/** A list or record of the sheet with its dead entries dropped, stored once. */
interface Part<T> {
  readonly id: number;
  readonly value: T;
}

type Keep<T> = (value: T, isLive: (name: string) => boolean) => T;

const keepNames: Keep<readonly string[]> = (names, isLive) => names.filter(isLive).sort();

const keepValues: Keep<Readonly<Record<string, number>>> = (values, isLive) => {
  const names = keepNames(Object.keys(values), isLive);
  return Object.fromEntries(names.map((name) => [name, values[name] ?? 0]));
};

const keepModifiers: Keep<readonly Modifier[]> = (modifiers, isLive) =>
  modifiers
    .filter(({ skill }) => isLive(skill))
    .sort((a, b) => (a.type + a.skill < b.type + b.skill ? -1 : 1));

/** The distinct values of one field of the sheet. */
class PartTable<T extends object> {
  readonly #byContent = new Map<string, Part<T>>();
  readonly #stored = new Set<T>();
  readonly #group: Group;
  readonly #keep: Keep<T>;

  constructor(group: Group, keep: Keep<T>) {
    this.#group = group;
    this.#keep = keep;
  }

  /** A turn leaves most parts as they were, so what a stored part reduces to is remembered. */
  reducer(live: Live): (value: T) => Part<T> {
    const known = new Map<T, Part<T>>();
    return (value) => {
      let part = known.get(value);
      if (part) return part;
      part = this.#store(this.#keep(value, (name) => live.has(`${this.#group}:${name}`)));
      if (this.#stored.has(value)) known.set(value, part);
      return part;
    };
  }

  #store(value: T): Part<T> {
    const content = JSON.stringify(value);
    let part = this.#byContent.get(content);
    if (!part) {
      part = { id: this.#byContent.size, value };
      this.#byContent.set(content, part);
      this.#stored.add(value);
    }
    return part;
  }
}

/** Gives the number of a sheet, once all that is dead on one page has been dropped from it. */
export type SheetNumbering = (sheet: Sheet) => number;

/** Numbers the distinct reduced sheets. A reduced sheet plays on exactly as the whole one would. */
export class SheetTable {
  readonly sheets: Sheet[] = [];
  readonly #numbers = new Map<string, number>();
  readonly #numberings = new Map<Live, SheetNumbering>();
  readonly #ratings = new PartTable("rating", keepValues);
  readonly #counters = new PartTable("counter", keepValues);
  readonly #modifiers = new PartTable("modifier", keepModifiers);
  readonly #spells = new PartTable("spell", keepNames);
  readonly #items = new PartTable("item", keepNames);
  readonly #flags = new PartTable("flag", keepNames);
  readonly #taken = new PartTable("taken", keepNames);

  /** The same function for the same live variables. */
  numbering(live: Live): SheetNumbering {
    const numbering = this.#numberings.get(live) ?? this.#createNumbering(live);
    this.#numberings.set(live, numbering);
    return numbering;
  }

  #createNumbering(live: Live): SheetNumbering {
    const reduce = {
      ratings: this.#ratings.reducer(live),
      counters: this.#counters.reducer(live),
      modifiers: this.#modifiers.reducer(live),
      spells: this.#spells.reducer(live),
      items: this.#items.reducer(live),
      flags: this.#flags.reducer(live),
      taken: this.#taken.reducer(live),
    };
    const reduceScalars = scalarReducer(live);
    return (sheet) => {
      const reduced = reduceScalars(sheet);
      const ids: number[] = [];
      const use = <T>({ id, value }: Part<T>): T => {
        ids.push(id);
        return value;
      };
      reduced.characteristics = use(reduce.ratings(sheet.characteristics));
      reduced.skills = use(reduce.ratings(sheet.skills));
      reduced.counters = use(reduce.counters(sheet.counters));
      reduced.modifiers = use(reduce.modifiers(sheet.modifiers));
      reduced.spells = use(reduce.spells(sheet.spells));
      reduced.equipment = use(reduce.items(sheet.equipment));
      reduced.weapons = use(reduce.items(sheet.weapons));
      reduced.flags = use(reduce.flags(sheet.flags));
      reduced.taken = use(reduce.taken(sheet.taken));
      return this.#numberOf(reduced, ids);
    };
  }

  #numberOf(sheet: Sheet, ids: number[]): number {
    const { luck, startingLuck, magicPoints, startingMagicPoints, damage, occupation } = sheet;
    ids.push(luck, startingLuck, magicPoints, startingMagicPoints, damage);
    const key = `${ids.join()}:${occupation ?? ""}`;
    let number = this.#numbers.get(key);
    if (number === undefined) {
      number = this.sheets.push(sheet) - 1;
      this.#numbers.set(key, number);
    }
    return number;
  }
}

type Draft = { -readonly [Field in keyof Sheet]: Sheet[Field] };

const NUMBERS = [
  "luck",
  "startingLuck",
  "magicPoints",
  "startingMagicPoints",
  "damage",
] as const satisfies readonly Scalar[];

function scalarReducer(live: Live): (sheet: Sheet) => Draft {
  const dead = NUMBERS.filter((field) => !live.has(field));
  const keepsOccupation = live.has("occupation");
  return (sheet) => {
    const draft = { ...sheet };
    for (const field of dead) draft[field] = 0;
    if (!keepsOccupation) draft.occupation = null;
    return draft;
  };
}
