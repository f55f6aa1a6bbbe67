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
  private laterInRound: BuffSet | undefined;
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
        .filter(({ rounds, endsAfterTurn }) => rounds !== 1 || endsAfterTurn)
        .map((buff) => (buff.rounds ? { ...buff, rounds: Math.max(buff.rounds - 1, 1) } : buff)),
    );
    return this.later;
  }

  /** What is left when its holder's turn ends. */
  afterTurn(): BuffSet {
    this.laterInRound ??= this.sets.of(
      this.buffs.filter(({ rounds, endsAfterTurn }) => rounds !== 1 || !endsAfterTurn),
    );
    return this.laterInRound;
  }

  appended(buff: TimedBuff): BuffSet {
    return this.sets.of([...this.buffs, buff]);
  }

  /** With the buff of a move. Each such buff always comes with the same limit. */
  stacked(added: TimedBuff, limit: number | undefined): BuffSet {
    this.stacks ??= new Map();
    let stack = this.stacks.get(added);
    if (!stack) {
      const { buffs } = this;
      stack = this.sets.of(limit ? withinLimit(buffs, added, limit) : withSum(buffs, added));
      this.stacks.set(added, stack);
    }
    return stack;
  }
}

/** Buffs that stay add up into one, so that a long fight does not grow a list of them. */
function withSum(buffs: readonly TimedBuff[], added: TimedBuff): TimedBuff[] {
  const stays = ({ rounds }: TimedBuff): boolean => rounds === undefined;
  const type = added.type.toLowerCase();
  const like = stays(added) && buffs.find((buff) => stays(buff) && isOfType(buff, type));
  if (!like) return [...buffs, added];
  const { newerTaunts: _, ...renewed } = like;
  return buffs.map((buff) =>
    buff === like ? { ...renewed, power: like.power + added.power } : buff,
  );
}

/** A buff that only weakens an opposite one does not make it last longer. */
function withinLimit(buffs: readonly TimedBuff[], added: TimedBuff, limit: number): TimedBuff[] {
  const like = buffs.find((buff) => isOfType(buff, added.type.toLowerCase()));
  const others = buffs.filter((buff) => buff !== like);
  const power = Math.min(Math.max((like?.power ?? 0) + added.power, -limit), limit);
  if (power === 0) return others;
  const endsLater = (added.rounds ?? Infinity) > (like?.rounds ?? Infinity);
  const timer = !like || (endsLater && power * added.power > 0) ? added : like;
  return [...others, { ...timer, power }];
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
