import type { Combatant, Roster } from "./combatant.js";
import type { Setup } from "./setup.js";
import type { EncounterEvent } from "./steps.js";
import type { Enemy, Outcome, Player, TimedBuff } from "./types.js";

/** All that changes in a battle. */
export type BattleState = Pick<
  Battle,
  "setup" | "roster" | "hp" | "hits" | "round" | "phase" | "order" | "turn" | "strikes" | "outcome"
>;

/**
 * A battle in the form that the rules work on. A step copies one and changes the copy, so every
 * field but `hp` is replaced, and never changed in place.
 */
export class Battle {
  readonly setup: Setup;
  roster: Roster;
  /** By each combatant's index. */
  readonly hp: number[];
  /** The recent hits on each of `setup.focusIds`. */
  hits: readonly number[];
  round: number;
  phase: number;
  /** Everyone's index. Those before `turn` have acted in this round. */
  order: readonly number[];
  turn: number;
  /** The attacks that the enemy whose turn it is has made. */
  strikes: number;
  outcome: Outcome | null;
  /** Play collects events. A prediction has no use for them. */
  readonly events: EncounterEvent[] | undefined;

  constructor(from: BattleState, events?: EncounterEvent[]) {
    this.setup = from.setup;
    this.roster = from.roster;
    this.hp = from.hp.slice();
    this.hits = from.hits;
    this.round = from.round;
    this.phase = from.phase;
    this.order = from.order;
    this.turn = from.turn;
    this.strikes = from.strikes;
    this.outcome = from.outcome;
    this.events = events;
  }

  /** A combatant as it is now. One that was read earlier in a step may have changed since. */
  at(index: number): Combatant {
    return this.roster.all[index] as Combatant;
  }

  hpOf({ index }: Combatant): number {
    return this.hp[index] as number;
  }

  isStanding(combatant: Combatant): boolean {
    return this.hpOf(combatant) > 0 && !combatant.hasFled;
  }

  alliesOf({ isPlayer }: Combatant): readonly Combatant[] {
    return isPlayer ? this.roster.players : this.roster.enemies;
  }

  foesOf({ isPlayer }: Combatant): readonly Combatant[] {
    return isPlayer ? this.roster.enemies : this.roster.players;
  }

  update(combatant: Combatant, changes: Partial<Player | Enemy>): void {
    this.roster = this.roster.with(combatant, changes);
  }

  setBuffs(combatant: Combatant, buffs: readonly TimedBuff[]): void {
    this.update(combatant, { monster: { ...combatant.member.monster, buffs } });
  }

  /** Whose turn it is. Nobody's, once all who stand have acted. */
  next(): Combatant | undefined {
    for (let place = this.turn; place < this.order.length; place++) {
      const combatant = this.at(this.order[place] as number);
      if (this.isStanding(combatant)) return combatant;
    }
    return undefined;
  }

  /** Counts a combatant among those who have acted, also if it went before its turn. */
  endTurn({ index }: Combatant): void {
    if (this.order[this.turn] !== index) {
      const order = this.order.filter((each) => each !== index);
      order.splice(this.turn, 0, index);
      this.order = order;
    }
    this.turn += 1;
    this.strikes = 0;
  }
}
