import { Store } from "@oddsmith/analysis";
import type { Outcome } from "../format/encounter.js";
import type { EncounterEvent } from "../format/steps.js";
import { type Combatant, NO_SLOT } from "./combatant.js";
import type { CompiledMove } from "./compile-moves.js";
import { type CompiledWave, OUTCOMES, type Setup } from "./setup.js";

/** A battle in the form that the rules work on: one number for each slot of its setup. */
export class Battle extends Store {
  readonly setup: Setup;
  /** Play collects events. A prediction has no use for them. */
  readonly events: EncounterEvent[] | undefined;
  /** What has happened since the outcome and the phase were last looked at. */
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

  /** Whether the players of a simultaneous battle are still choosing. */
  get isChoosing(): boolean {
    const { choosing } = this.setup.slots;
    return choosing !== NO_SLOT && this.get(choosing) === 1;
  }

  /** The player who has to choose an action now, if any does. */
  get chooser(): Combatant | undefined {
    const { actor } = this;
    return actor?.isPlayer && (actor.plan === NO_SLOT || this.isChoosing) ? actor : undefined;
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
    const { fighters, slots } = this.setup;
    if (slots.order.length === 0 || this.isChoosing) return listed[place] as Combatant;
    return fighters[this.get(slots.order[place] as number)] as Combatant;
  }

  /** Gives the turn to the first who stands, from a place in the order on. */
  giveTurnFrom(first: number): void {
    const { slots, players } = this.setup;
    const fighters = this.isChoosing ? players : this.wave.fighters;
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
  passTurn(fighter: Combatant): void {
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
