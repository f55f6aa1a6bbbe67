import { type Count, type Horizon, type Key, ListKeys, type Model } from "@oddsmith/analysis";
import type { Chance } from "@oddsmith/chance";
import { nextCandidates } from "../rule/candidates.js";
import { begin, type Filling, fillingOf, isFilled } from "../rule/filling.js";
import type { Candidates } from "../rule/menu.js";
import type { Rules } from "../rule/rules.js";
import { Scene } from "../rule/scene.js";
import { assigned, ROOM, type Scope } from "../rule/scope.js";
import { takeTurn } from "../rule/turn.js";
import { type Moment, numbersOf } from "./moment.js";
import { type Outcome, OutcomeIndex, outcomeOf } from "./outcome.js";

/** Nobody chooses anything in a run. Its one action is all that the branches of a step share. */
export type Next = Scene | Candidates | undefined;

/** A run of rooms, for the engine. Each step begins a room, or takes a turn in it. */
export class RunModel implements Model<Moment, Next, Outcome> {
  readonly horizon: Horizon<Moment>;
  private readonly first: Scene;
  private readonly rules: Rules;
  private readonly stopsAt: Count<Outcome> | undefined;
  private readonly outcomes = new OutcomeIndex();
  private readonly keys = new ListKeys();

  /** With `stopsAt`, the run ends at the first turn that has an effect on that count. */
  constructor(first: Scene, rooms: number, stopsAt?: Count<Outcome>) {
    this.horizon = {
      periods: rooms,
      endsPeriod: (moment) => moment.isBetween && !this.hasStopped(moment),
    };
    this.first = first;
    this.rules = first.rules;
    this.stopsAt = stopsAt;
  }

  start(): Moment {
    const filling = fillingOf(this.first, this.rules.zeros, 0, undefined);
    return { filling, isBetween: true, scope: this.first.scope, outcome: undefined };
  }

  actions(moment: Moment): readonly Next[] {
    if (this.hasStopped(moment)) return [];
    const { filling, isBetween, scope } = moment;
    return [isBetween ? this.first.in(scope) : nextCandidates(filling)];
  }

  step({ filling }: Moment, next: Next, chance: Chance): Moment {
    if (next instanceof Scene)
      return this.momentOf(begin(next, filling.counters, chance), undefined);
    const turn = takeTurn(filling, next, chance);
    return this.momentOf(turn, this.outcomes.shared(outcomeOf(next, turn)));
  }

  key(moment: Moment): Key {
    return this.hasStopped(moment) ? "stopped" : this.keys.keyOf(numbersOf(moment));
  }

  event(moment: Moment): Outcome | undefined {
    return moment.outcome;
  }

  private hasStopped({ outcome }: Moment): boolean {
    return Boolean(outcome && this.stopsAt?.effectOf(outcome));
  }

  private momentOf(filling: Filling, outcome: Outcome | undefined): Moment {
    const { scene, counters } = filling;
    if (!isFilled(filling)) return { filling, isBetween: false, scope: scene.scope, outcome };
    const { needsRun, zeros, counters: declared } = this.rules;
    const carried = needsRun
      ? counters.map((count, index) => (declared[index]?.lasts === "run" ? count : 0))
      : zeros;
    const scope = needsRun ? this.nextScope(filling) : scene.scope;
    return { filling: fillingOf(scene, carried, 0, undefined), isBetween: true, scope, outcome };
  }

  /** What formulas read in the room after a filled one. In play, this is read off the saved run. */
  private nextScope({ scene, counters }: Filling): Scope {
    const scope = scene.scope.slice();
    scope[ROOM] = Number(scope[ROOM]) + 1;
    for (const { input, counter } of this.rules.watches) {
      scope[input] = counters[counter] ? 0 : Number(scope[input]) + 1;
    }
    return assigned(scope, this.rules.nextRoom);
  }
}
