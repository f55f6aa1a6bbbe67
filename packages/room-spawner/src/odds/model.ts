import type { Key, Model } from "@oddsmith/analysis";
import type { Chance } from "@oddsmith/chance";
import { setOwn } from "@oddsmith/validation";
import { nextChoice } from "../rule/choice.js";
import { begin, type Filling, fillingOf, isFilled } from "../rule/filling.js";
import { NO_MEMORY } from "../rule/memory.js";
import type { Choice } from "../rule/menu.js";
import type { CapRule, Rules } from "../rule/rules.js";
import { Scene } from "../rule/scene.js";
import { takeTurn } from "../rule/turn.js";
import { KeyWriter } from "./key-writer.js";
import { keyOf, type Moment } from "./moment.js";
import { type Outcome, OutcomeIndex } from "./outcome.js";

/** Nobody chooses anything in a run. Its one action is all that the branches of a step share. */
type Next = Scene | Choice | undefined;

/** A run of rooms that never ends, for the engine. Each step begins a room, or takes a turn in it. */
export class RunModel implements Model<Moment, Next, Outcome> {
  private readonly first: Scene;
  private readonly rules: Rules;
  private readonly outcomes: OutcomeIndex;
  private readonly writer = new KeyWriter();

  constructor(first: Scene) {
    this.first = first;
    this.rules = first.rules;
    this.outcomes = new OutcomeIndex(first.rules);
  }

  start(): Moment {
    const { first: scene, rules } = this;
    const filling = fillingOf(scene, 0, undefined, rules.emptyTally, NO_MEMORY);
    const since = rules.watched.map(() => 0);
    return { filling, isBetween: true, room: 1, since, sinceNext: since, outcome: undefined };
  }

  actions(moment: Moment): readonly Next[] {
    return [moment.isBetween ? this.sceneAt(moment) : nextChoice(moment.filling)];
  }

  step(moment: Moment, next: Next, chance: Chance): Moment {
    const { filling, since, sinceNext } = moment;
    if (next instanceof Scene) {
      const begun = begin(next, filling.tally, filling.memory, chance);
      const oneMore = since.map((rooms) => rooms + 1);
      return this.moved(moment, begun, oneMore, undefined);
    }
    const turn = takeTurn(filling, next, chance);
    const outcome = this.outcomes.of(next, turn);
    return this.moved(moment, turn, this.sinceAfter(sinceNext, outcome), outcome);
  }

  key(moment: Moment): Key {
    return keyOf(this.writer, this.rules, moment);
  }

  event(moment: Moment): Outcome | undefined {
    return moment.outcome;
  }

  private sceneAt({ room, since: counts }: Moment): Scene {
    const { first, rules } = this;
    if (!rules.needsRun) return first;
    const since = {};
    for (const [index, { name }] of rules.watched.entries()) setOwn(since, name, counts[index]);
    return first.in({ vars: first.scope.vars, room, since });
  }

  private sinceAfter(since: readonly number[], { arrivals }: Outcome): readonly number[] {
    const { watched } = this.rules;
    if (watched.length === 0) return since;
    return watched.map((each, index) =>
      arrivals.some(({ type, count }) => type === each && count > 0) ? 0 : (since[index] ?? 0),
    );
  }

  private moved(
    { room, since }: Moment,
    filling: Filling,
    sinceNext: readonly number[],
    outcome: Outcome | undefined,
  ): Moment {
    if (!isFilled(filling)) return { filling, isBetween: false, room, since, sinceNext, outcome };
    const { caps, reads, needsRun, emptyTally } = this.rules;
    const { scene, memory } = filling;
    const carried = ({ field, index }: CapRule) =>
      field === "cap" ? 0 : (filling.tally[index] ?? 0);
    const tally = needsRun ? caps.map(carried) : emptyTally;
    return {
      filling: fillingOf(scene, 0, undefined, tally, memory),
      isBetween: true,
      room: reads.has("room") ? room + 1 : room,
      since: sinceNext,
      sinceNext,
      outcome,
    };
  }
}
