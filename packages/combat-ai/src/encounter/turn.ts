import { createRng, type SeededRng } from "@oddsmith/chance";
import { fail } from "@oddsmith/validation";
import { validate } from "@oddsmith/validation/schema";
import { isAmount, reject } from "../guards.js";
import { buffPower, calculateEffectiveDefense } from "../monsters/target.js";
import { findTarget } from "../targeting/find.js";
import { decayFocus } from "../targeting/focus.js";
import { assertEncounter, isStanding, outcomeOf, phaseOf } from "./progress.js";
import {
  defaultDamage,
  defaultHitChance,
  type Effect,
  type EncounterRules,
  type Exchange,
  type Fighter,
  type StepOptions,
} from "./rules.js";
import { stepOptionsSchema } from "./schema.js";
import type {
  BattleMonster,
  Encounter,
  EncounterEvent,
  EncounterStep,
  Enemy,
  Player,
} from "./types.js";

/** One step in the making. It replaces its encounter on each change, and never alters one. */
export class Turn {
  encounter: Encounter;
  readonly rules: EncounterRules;
  readonly rng: SeededRng;
  readonly events: EncounterEvent[] = [];

  constructor(encounter: Encounter, options: StepOptions) {
    assertEncounter(encounter);
    validate(stepOptionsSchema(), options);
    if (encounter.outcome) fail("battle_over", [], `The battle is over: ${encounter.outcome}.`);
    this.encounter = encounter;
    this.rules = options.rules ?? {};
    this.rng = createRng(encounter.rng);
  }

  update(changes: Partial<Encounter>): void {
    this.encounter = { ...this.encounter, ...changes };
  }

  updatePlayer(id: string, changes: Partial<Player>): void {
    const players = this.encounter.players.map((player) =>
      player.playerId === id ? { ...player, ...changes } : player,
    );
    this.update({ players });
  }

  updateMonster(id: string, changes: Partial<BattleMonster>): void {
    const member = this.member(id);
    const change = <M extends Player | Enemy>(each: M): M =>
      each === member ? { ...each, monster: { ...each.monster, ...changes } } : each;
    const { players, enemies } = this.encounter;
    this.update({ players: players.map(change), enemies: enemies.map(change) });
  }

  /** The players' ids, and then the enemies'. */
  ids(): string[] {
    const { players, enemies } = this.encounter;
    return [...players.map(({ playerId }) => playerId), ...enemies.map(({ id }) => id)];
  }

  member(id: string): Player | Enemy {
    const { players, enemies } = this.encounter;
    return [...players, ...enemies][findTarget(this.ids(), id, ["target"])] as Player | Enemy;
  }

  fighter(id: string): Fighter {
    const member = this.member(id);
    const { atk, hp, hpMax, buffs = [] } = member.monster;
    const def = calculateEffectiveDefense(
      member.monster,
      "heldItem" in member ? member.heldItem : null,
    );
    return { id, atk: atk + buffPower(buffs, "atk"), def, hp, hpMax };
  }

  exchange(actor: string, target: string): Exchange {
    return { actor: this.fighter(actor), target: this.fighter(target), encounter: this.encounter };
  }

  /** Takes one draw, even for a chance of 0 or 1. `rule` is the name of what gave the chance. */
  roll(rule: string, chance: number): boolean {
    if (!isAmount(chance) || chance > 1) reject(["rules", rule], "a number from 0 to 1", chance);
    return this.rng() < chance;
  }

  /** Makes a plain attack, and returns whether it hit. */
  attack(actor: string, target: string): boolean {
    const { hitChance = defaultHitChance, damage = defaultDamage } = this.rules;
    const exchange = this.exchange(actor, target);
    const hit = this.roll("hitChance", hitChance(exchange));
    this.events.push({ kind: "attacked", actor, target, hit });
    if (!hit) return false;
    const amount = damage(exchange, this.rng);
    if (!isAmount(amount)) reject(["rules", "damage"], "a number of 0 or more", amount);
    this.apply({ kind: "damage", target, amount });
    return true;
  }

  /** Applies an effect, unless its target has fallen or fled. */
  apply(effect: Effect): void {
    const { target } = effect;
    const member = this.member(target);
    if (!isStanding(member)) return;
    const { hp, hpMax, buffs = [] } = member.monster;
    if (effect.kind === "buff") {
      this.updateMonster(target, { buffs: [...buffs, effect.buff] });
      this.events.push({ kind: "buff_added", target, buff: effect.buff });
      return;
    }
    const heals = effect.kind === "heal";
    const amount = Math.min(effect.amount, heals ? Math.max(0, hpMax - hp) : hp);
    const left = heals ? hp + amount : hp - amount;
    this.updateMonster(target, { hp: left });
    this.events.push({ kind: heals ? "healed" : "damaged", target, amount, hp: left });
    if (left === 0) this.events.push({ kind: "defeated", target });
  }

  /** Ends the battle or its phase if that is due, and returns the step. */
  finish(): EncounterStep {
    const outcome = outcomeOf(this.encounter);
    if (outcome) this.events.push({ kind: "battle_ended", outcome });
    else this.#advancePhases();
    this.update({ outcome, rng: this.rng.state() });
    return { encounter: this.encounter, events: this.events };
  }

  #advancePhases(): void {
    const { enemies, phaseThresholds, profile } = this.encounter;
    const due = phaseOf(enemies, phaseThresholds);
    for (let phase = this.encounter.phase + 1; phase <= due; phase++) {
      const recentTargets = decayFocus(this.encounter.recentTargets, profile, "phase");
      this.update({ phase, recentTargets });
      this.events.push({ kind: "phase_started", phase });
    }
  }
}
