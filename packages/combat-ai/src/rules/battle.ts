import { Store } from "@oddsmith/analysis";
import type { Outcome } from "../format/encounter.js";
import type { EncounterEvent } from "../format/steps.js";
import type { Combatant } from "./combatant.js";
import type { CompiledMove } from "./compile-moves.js";
import { type CompiledWave, OUTCOMES, type Setup } from "./setup.js";

/** A battle in the form that the rules work on: one number for each slot of its setup. */
export class Battle extends Store {
  readonly setup: Setup;
  /** Play collects events. A prediction has no use for them. */
  readonly events: EncounterEvent[] | undefined;
  /** What the action at hand has done, so that only then is the outcome or the phase looked at. */
  hasLostFighter = false;
  hasHurtEnemy = false;

  constructor(setup: Setup, values: number[], events?: EncounterEvent[]) {
    super(values);
    this.setup = setup;
    this.events = events;
  }

  get outcome(): Outcome | null {
    return OUTCOMES[this.get(this.setup.slots.outcome)] as Outcome | null;
  }

  get wave(): CompiledWave {
    const { waves, slots } = this.setup;
    return waves[this.get(slots.wave)] as CompiledWave;
  }

  /** Whose turn it is. Nobody's, once all who stand have acted. */
  get actor(): Combatant | undefined {
    const index = this.get(this.setup.slots.actor);
    return index < 0 ? undefined : this.setup.fighters[index];
  }

  alliesOf({ isPlayer }: Combatant): readonly Combatant[] {
    return isPlayer ? this.setup.players : this.wave.enemies;
  }

  foesOf({ isPlayer }: Combatant): readonly Combatant[] {
    return isPlayer ? this.wave.enemies : this.setup.players;
  }

  movesOf({ index }: Combatant): readonly CompiledMove[] {
    return this.setup.moves[index] as readonly CompiledMove[];
  }

  /** The fighter at a place in this round's order. `listed` are the wave's fighters. */
  fighterAt(place: number, listed: readonly Combatant[]): Combatant {
    const { fighters, slots, initiative } = this.setup;
    const fighter = initiative ? fighters[this.get(slots.order[place] as number)] : listed[place];
    return fighter as Combatant;
  }

  /** Gives the turn to the first who stands, from a place in the order on. */
  giveTurnFrom(first: number): void {
    const { slots } = this.setup;
    const { fighters } = this.wave;
    let place = first;
    let actor = -1;
    for (; place < fighters.length; place++) {
      const fighter = this.fighterAt(place, fighters);
      if (!this.takesTurn(fighter)) continue;
      actor = fighter.index;
      break;
    }
    this.set(slots.turn, place);
    this.set(slots.actor, actor);
  }

  /** Counts a fighter among those who have acted, also if it went before its turn. */
  endTurn(fighter: Combatant): void {
    const { slots } = this.setup;
    const turn = this.get(slots.turn);
    const isInTurn = this.get(slots.actor) === fighter.index;
    if (!isInTurn) this.set(slots.early[fighter.index] as number, 1);
    this.giveTurnFrom(isInTurn ? turn + 1 : turn);
  }

  private takesTurn(fighter: Combatant): boolean {
    const early = fighter.isPlayer ? (this.setup.slots.early[fighter.index] as number) : -1;
    if (early < 0 || this.get(early) === 0) return fighter.isStanding(this);
    this.set(early, 0);
    return false;
  }
}
