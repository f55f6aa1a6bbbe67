import type { Chance } from "@oddsmith/chance";
import type { Problem } from "@oddsmith/validation";
import type { ChoiceOutline, Log, Offer } from "../../engine/engine.js";
import type { Refusal } from "../../engine/events.js";
import { type Action, type State, StoryModel } from "../model/story-model.js";
import type { Deed } from "../model/subject.js";
import type { RouteStep } from "../route.js";

/** A deed that play can do, and the pages to which it was seen to lead first. */
interface Done {
  readonly page: string;
  readonly source: ChoiceOutline | undefined;
  readonly targets: Set<string>;
}

/** A warning of the engine, and the turn in which it first came. The opening is no turn. */
interface Warned {
  readonly page: string;
  readonly problem: Problem;
  turn?: { readonly from: State; readonly step: RouteStep };
}

/** A model that notes which pages and choices an exploration comes across. */
export class Survey extends StoryModel {
  /** The pages that play comes to, and among them those on which it rests. */
  readonly entered: Set<string> = new Set();
  readonly rested: Set<string> = new Set();
  readonly deeds: Map<Deed, Done> = new Map();
  readonly refusals: Map<ChoiceOutline | undefined, Refusal> = new Map();
  /** By page, the pages that play went on to within one turn. */
  readonly onward: Map<string, Set<string>> = new Map();
  /** The page on which play was first seen to start. */
  first: string | undefined;
  /** One of each kind for each place. */
  readonly warnings: Map<string, Warned> = new Map();
  /** Those that the step at hand has added. */
  private readonly newWarnings: Warned[] = [];

  protected override readonly warn: Log["warn"] = (page, problem) => {
    const key = JSON.stringify([problem.code, problem.file, problem.line ?? page]);
    if (this.warnings.has(key)) return;
    const warned = { page, problem };
    this.warnings.set(key, warned);
    this.newWarnings.push(warned);
  };

  override start(chance: Chance): State {
    const state = this.noted(super.start(chance));
    this.first ??= state.entered?.[0] ?? state.page;
    this.newWarnings.length = 0;
    return state;
  }

  override step(state: State, action: Action, chance: Chance): State {
    const next = this.noted(super.step(state, action, chance));
    for (const warned of this.newWarnings.splice(0)) {
      const taken = { page: state.page, choice: action.number, label: action.offer?.label ?? "" };
      warned.turn = { from: state, step: { ...taken, luck: null, roll: null, next: next.page } };
    }
    let done = this.deeds.get(action.deed);
    if (!done) {
      done = { page: state.page, source: action.offer?.source, targets: new Set() };
      this.deeds.set(action.deed, done);
    }
    const target = next.entered?.[0];
    if (target !== undefined) done.targets.add(target);
    return next;
  }

  /** The pages that the step into a state went through, as text, since events must compare equal. */
  event({ entered = [], page }: State): string | undefined {
    if (entered.every((id) => id === page)) return undefined;
    return JSON.stringify([...new Set(entered)].filter((id) => id !== page));
  }

  protected override offers(state: State): readonly Offer[] {
    const offers = super.offers(state);
    this.rested.add(state.page);
    for (const { refusal, source } of offers) if (refusal) this.refusals.set(source, refusal);
    return offers;
  }

  private noted(state: State): State {
    const { entered = [] } = state;
    entered.forEach((page, index) => {
      this.entered.add(page);
      const before = entered[index - 1];
      if (before !== undefined)
        this.onward.set(before, (this.onward.get(before) ?? new Set<string>()).add(page));
    });
    return state;
  }
}
