import type { Layout, Store } from "@oddsmith/analysis";
import { describeValue, fail, own, type Path } from "@oddsmith/validation";
import type { Enemy, Player } from "../format/encounter.js";
import type { Status } from "../format/move.js";
import type { BuffSet, BuffSets } from "./buffs.js";

// A fighter's presence. It is apart from its HP so that rules can ask who stands, and depend on less.
export const FALLEN = 0;
export const STANDING = 1;
export const FLED = 2;

/** In place of a status's rounds, where it has no end. 0 is for not having it. */
export const ENDLESS = -1;

/** In place of the slot of something that cannot change. */
export const NO_SLOT = -1;

// Every monster has these stats, so they have fixed indexes.
export const ATK = 0;
export const DEF = 1;

/** What the fighters of one battle have in common. */
export interface Ruleset {
  readonly layout: Layout;
  /** The numbers that monsters have, but for `hp` and `hpMax`. */
  readonly stats: readonly string[];
  /** Those that are paid or restored. */
  readonly resources: ReadonlySet<string>;
  /** The types of buff that can be given, in lower case, or undefined if code could give any. */
  readonly buffTypes: ReadonlySet<string> | undefined;
  readonly buffSets: BuffSets;
  readonly statuses: readonly (readonly [name: string, status: Status])[];
  /** The slot of each supply. */
  readonly supplies: ReadonlyMap<string, number>;
  readonly isSimultaneous: boolean;
  /** Whether any status or buff can end after its holder's turn. */
  readonly hasTurnEndings: boolean;
}

/** What a status adds to a stat, or multiplies it by. `slot` is that of the status's rounds. */
interface Modifier {
  readonly slot: number;
  readonly amount: number;
}

/** One of a monster's numbers. */
export interface Stat {
  readonly name: string;
  readonly slot: number;
  readonly base: number;
  /** The most that it can be restored to. */
  readonly max: number;
  readonly fromItem: number;
  readonly adds: readonly Modifier[];
  readonly scales: readonly Modifier[];
  readonly isConstant: boolean;
}

type Numbers = Readonly<Record<string, unknown>>;

function numberIn(record: object | undefined, key: string): number | undefined {
  const value = record && own(record as Numbers, key);
  return typeof value === "number" ? value : undefined;
}

const PRESENCE = { inputsOf: (presence: number) => [Number(presence === STANDING)] };
const PLAN = { inputsOf: (plan: number) => [Number(plan !== 0)] };
const ROUNDS_LEFT = { inputsOf: (rounds: number) => [Number(rounds !== 0), Math.max(rounds, 0)] };

/** A player or an enemy: what never changes about it, and the slots of what does. */
export class Combatant {
  /** Its place among the players and then the enemies of each wave. */
  readonly index: number;
  readonly isPlayer: boolean;
  /** As it was when the battle was opened. */
  readonly member: Player | Enemy;
  readonly path: Path;
  readonly id: string;
  readonly hpMax: number;
  readonly hp: number;
  readonly presence: number;
  readonly buffs: number;
  /** In a simultaneous battle, the slot of what it has chosen to do. 0 is for nothing. */
  readonly plan: number;
  /** By the index of a status, the slot of its rounds. */
  readonly statuses: readonly number[];
  /** By the index of a stat. A monster need not have them all. */
  readonly stats: readonly (Stat | undefined)[];
  private readonly ruleset: Ruleset;
  private readonly alwaysTaunts: boolean;
  private readonly alwaysHides: boolean;
  private readonly mayTaunt: boolean;
  private readonly mayHide: boolean;

  constructor(index: number, member: Player | Enemy, path: Path, ruleset: Ruleset) {
    const { layout, buffSets } = ruleset;
    const { monster, hasFled, status = {} } = member;
    this.index = index;
    this.isPlayer = path[0] === "players";
    this.member = member;
    this.path = path;
    this.ruleset = ruleset;
    this.id = this.isPlayer ? (member as Player).playerId : (member as Enemy).id;
    this.hpMax = monster.hpMax;
    this.alwaysTaunts = Boolean(member.taunting);
    this.alwaysHides = Boolean(member.untargetable);
    this.mayTaunt = this.mayHaveBuff("taunt");
    this.mayHide = this.mayHaveBuff("untargetable");
    // The last third of a fighter's HP counts for more than the rest, so the learner sees it apart.
    this.hp = layout.declare(monster.hp, { inputsOf: (hp) => [hp, Math.min(hp, this.hpMax / 3)] });
    this.presence = layout.declare(hasFled ? FLED : Number(monster.hp > 0), PRESENCE);
    this.buffs = layout.declare(buffSets.of(monster.buffs ?? []).number, {
      inputsOf: (number) => (buffSets.all[number] as BuffSet).inputs,
    });
    this.plan = ruleset.isSimultaneous ? layout.declare(0, PLAN) : NO_SLOT;
    this.statuses = ruleset.statuses.map(([name]) => {
      const rounds = own(status, name) ?? 0;
      return layout.declare(rounds === true ? ENDLESS : rounds, ROUNDS_LEFT);
    });
    this.stats = ruleset.stats.map((name) => this.declareStat(name));
  }

  isStanding(state: Store): boolean {
    return state.get(this.presence) === STANDING;
  }

  buffsIn(state: Store): BuffSet {
    return this.ruleset.buffSets.all[state.get(this.buffs)] as BuffSet;
  }

  /** 0 for no taunt, and more for a newer one. A `taunting` flag is older than any buff. */
  tauntIn(state: Store): number {
    return (this.mayTaunt && this.buffsIn(state).taunt) || Number(this.alwaysTaunts);
  }

  isHidden(state: Store): boolean {
    return this.alwaysHides || (this.mayHide && this.buffsIn(state).hides);
  }

  /** A stat with the item, the buffs and the statuses. */
  statIn(state: Store, index: number): number {
    const stat =
      this.stats[index] ??
      fail("unknown_name", [], this.lacks(this.ruleset.stats[index] as string));
    if (stat.isConstant) return stat.base + stat.fromItem;
    const base = stat.slot === NO_SLOT ? stat.base : state.get(stat.slot);
    let value = base + stat.fromItem + (this.buffsIn(state).bonuses[index] as number);
    for (const { slot, amount } of stat.adds) if (state.get(slot) !== 0) value += amount;
    for (const { slot, amount } of stat.scales) if (state.get(slot) !== 0) value *= amount;
    return value;
  }

  statNamed(name: string): Stat | undefined {
    return this.stats[this.ruleset.stats.indexOf(name)];
  }

  has(stat: string): boolean {
    return numberIn(this.member.monster, stat) !== undefined;
  }

  lacks(stat: string): string {
    return `The monster of ${describeValue(this.id)} has no number ${describeValue(stat)}.`;
  }

  /** Rules skip the buffs that cannot occur, and so depend on less of the state. */
  private mayHaveBuff(type: string): boolean {
    return this.ruleset.buffTypes?.has(type.toLowerCase()) ?? true;
  }

  private declareStat(name: string): Stat | undefined {
    const { layout, resources, statuses } = this.ruleset;
    const { monster, heldItem } = this.member;
    const base = numberIn(monster, name);
    if (base === undefined) return undefined;
    const slot = resources.has(name) ? layout.declare(base) : NO_SLOT;
    const modifiers = (key: "add" | "scale"): Modifier[] =>
      statuses.flatMap(([, status], index) => {
        const amount = numberIn(status[key], name);
        return amount === undefined ? [] : { slot: this.statuses[index] as number, amount };
      });
    const [adds, scales] = [modifiers("add"), modifiers("scale")];
    return {
      name,
      slot,
      base,
      max: numberIn(monster, `${name}Max`) ?? Infinity,
      fromItem: numberIn(heldItem?.stats, name) ?? 0,
      adds,
      scales,
      isConstant: slot === NO_SLOT && adds.length + scales.length === 0 && !this.mayHaveBuff(name),
    };
  }
}
