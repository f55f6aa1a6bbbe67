import type { TimedBuff } from "../format/encounter.js";
import { buffPower, isOfType, newestTaunt } from "../monsters/target.js";

/** A list of buffs, with what the rules read of it worked out. A battle's state holds its number. */
export class BuffSet {
  readonly number: number;
  readonly buffs: readonly TimedBuff[];
  /** By the index of a stat. */
  readonly bonuses: readonly number[];
  /** 0 for no taunt, and more for a newer one. */
  readonly taunt: number;
  readonly hides: boolean;
  /** What the learner sees of it. */
  readonly inputs: readonly number[];
  private readonly sets: BuffSets;
  private later: BuffSet | undefined;
  private stacks: Map<TimedBuff, BuffSet> | undefined;

  constructor(sets: BuffSets, number: number, buffs: readonly TimedBuff[]) {
    this.sets = sets;
    this.number = number;
    this.buffs = buffs;
    this.bonuses = sets.stats.map((stat) => buffPower(buffs, stat.toLowerCase()));
    this.taunt = newestTaunt(buffs);
    this.hides = buffs.some((buff) => isOfType(buff, "untargetable"));
    const rounds = buffs.reduce((most, buff) => Math.max(most, buff.rounds ?? 0), 0);
    this.inputs = [...this.bonuses, this.taunt, Number(this.hides), rounds];
  }

  /** What is left when a round ends. */
  afterRound(): BuffSet {
    this.later ??= this.sets.of(
      this.buffs
        .filter(({ rounds }) => rounds !== 1)
        .map((buff) => (buff.rounds === undefined ? buff : { ...buff, rounds: buff.rounds - 1 })),
    );
    return this.later;
  }

  appended(buff: TimedBuff): BuffSet {
    return this.sets.of([...this.buffs, buff]);
  }

  /** Buffs that stay add up into one, so that a long fight does not grow a list of them. */
  stacked(added: TimedBuff): BuffSet {
    this.stacks ??= new Map();
    const known = this.stacks.get(added);
    if (known) return known;
    const stays = ({ rounds }: TimedBuff): boolean => rounds === undefined;
    const type = added.type.toLowerCase();
    const like = stays(added) && this.buffs.find((buff) => stays(buff) && isOfType(buff, type));
    const joined = ({ newerTaunts: _, ...buff }: TimedBuff): TimedBuff => ({
      ...buff,
      power: buff.power + added.power,
    });
    const stack = like
      ? this.sets.of(this.buffs.map((buff) => (buff === like ? joined(buff) : buff)))
      : this.appended(added);
    this.stacks.set(added, stack);
    return stack;
  }
}

/** The distinct lists of buffs that a battle has met. Number 0 is the empty one. */
export class BuffSets {
  readonly stats: readonly string[];
  readonly all: BuffSet[];
  private readonly byText = new Map<string, BuffSet>();

  constructor(stats: readonly string[]) {
    this.stats = stats;
    this.all = [new BuffSet(this, 0, [])];
  }

  of(buffs: readonly TimedBuff[]): BuffSet {
    if (buffs.length === 0) return this.all[0] as BuffSet;
    const text = JSON.stringify(buffs);
    let set = this.byText.get(text);
    if (!set) {
      set = new BuffSet(this, this.all.length, buffs);
      this.all.push(set);
      this.byText.set(text, set);
    }
    return set;
  }
}
