import type { Modifier, Sheet } from "../../rules/sheet.js";
import type { Live } from "./liveness.js";
import type { Group } from "./reads.js";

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
    const isLive = (name: string): boolean => live.has(`${this.#group}:${name}`);
    return (value) => {
      let part = known.get(value);
      if (part) return part;
      part = this.#store(this.#keep(value, isLive));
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

const HASH_FACTOR = 0x9e3779b1;

/** Gives the number of a sheet, once all that is dead on one page has been dropped from it. */
export type SheetNumbering = (sheet: Sheet) => number;

/** Numbers the distinct reduced sheets. A reduced sheet plays on exactly as the whole one would. */
export class SheetTable {
  readonly sheets: Sheet[] = [];
  /** The newest sheet with each hash, and for each sheet the one before it with the same hash. */
  readonly #newest = new Map<number, number>();
  readonly #earlier: number[] = [];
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
    const keeps = {
      occupation: live.has("occupation"),
      luck: live.has("luck"),
      startingLuck: live.has("startingLuck"),
      magicPoints: live.has("magicPoints"),
      startingMagicPoints: live.has("startingMagicPoints"),
      damage: live.has("damage"),
    };
    // This runs for every edge, so it hashes as it goes rather than build a key as text.
    let hash = 0;
    const number = (value: number): number => {
      hash = (Math.imul(hash, HASH_FACTOR) + value) | 0;
      return value;
    };
    const part = <T>({ id, value }: Part<T>): T => {
      number(id);
      return value;
    };
    return (sheet) => {
      hash = 0;
      const reduced: Sheet = {
        occupation: keeps.occupation ? sheet.occupation : null,
        characteristics: part(reduce.ratings(sheet.characteristics)),
        skills: part(reduce.ratings(sheet.skills)),
        spells: part(reduce.spells(sheet.spells)),
        luck: number(keeps.luck ? sheet.luck : 0),
        startingLuck: number(keeps.startingLuck ? sheet.startingLuck : 0),
        magicPoints: number(keeps.magicPoints ? sheet.magicPoints : 0),
        startingMagicPoints: number(keeps.startingMagicPoints ? sheet.startingMagicPoints : 0),
        damage: number(keeps.damage ? sheet.damage : 0),
        modifiers: part(reduce.modifiers(sheet.modifiers)),
        equipment: part(reduce.items(sheet.equipment)),
        weapons: part(reduce.items(sheet.weapons)),
        flags: part(reduce.flags(sheet.flags)),
        counters: part(reduce.counters(sheet.counters)),
        taken: part(reduce.taken(sheet.taken)),
      };
      return this.#numberOf(reduced, hash);
    };
  }

  #numberOf(sheet: Sheet, hash: number): number {
    const newest = this.#newest.get(hash) ?? -1;
    for (let number = newest; number >= 0; number = this.#earlier[number] ?? -1) {
      if (isSame(sheet, this.sheets[number] as Sheet)) return number;
    }
    this.#newest.set(hash, this.sheets.length);
    this.#earlier.push(newest);
    return this.sheets.push(sheet) - 1;
  }
}

/** Reduced sheets share their equal parts, so no part need be looked into. */
function isSame(sheet: Sheet, other: Sheet): boolean {
  let field: keyof Sheet;
  for (field in sheet) {
    if (sheet[field] !== other[field]) return false;
  }
  return true;
}
