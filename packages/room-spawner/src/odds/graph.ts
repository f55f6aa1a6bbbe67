import { type Branch, enumerate } from "@oddsmith/chance";
import {
  advance,
  begin,
  copyOf,
  isFinished,
  nextTurn,
  type Progress,
  type Turn,
} from "../rule/fill.js";
import type { Rules } from "../rule/rules.js";
import { type Outcome, outcomeKey } from "./measure.js";

/** The turns that lead from one state to the same next state. */
export interface Link {
  readonly to: number;
  /** Each turn as an index into the graph's `outcomes`, and its chance. */
  readonly outcomes: number[];
  readonly chances: number[];
}

export interface State {
  readonly id: number;
  readonly progress: Progress;
  links: Link[];
}

/** Every way that a room can fill, with equal states merged. */
export interface Graph {
  /** Each state comes before all that it leads to. */
  readonly states: readonly State[];
  readonly starts: readonly Branch<number>[];
  readonly outcomes: readonly Outcome[];
}

/** The id of the one state that every finished room shares. */
export const END = 0;

/** A table with many types can be slow in few states, so replays of the rule are bounded too. */
const REPLAYS_PER_STATE = 100;

/** Enumerates the rule once for each state. Past the limit, gives only the number that it found. */
export function buildGraph(rules: Rules, stateLimit: number): Graph | number {
  const builder = new GraphBuilder(rules);
  const starts = enumerate((chance) => builder.idOf(begin(rules, chance)));
  let replays = 0;
  // The list grows while it is walked.
  for (const state of builder.states) {
    const turns = enumerate((chance) => nextTurn(rules, state.progress, chance));
    state.links = builder.link(state.progress, turns);
    replays += turns.length;
    const found = builder.states.length;
    if (found > stateLimit || replays > stateLimit * REPLAYS_PER_STATE) return found;
  }
  const states = builder.states.sort(
    ({ progress: a }, { progress: b }) => a.served - b.served || b.left - a.left,
  );
  return { states, starts, outcomes: builder.outcomes };
}

class GraphBuilder {
  readonly states: State[] = [];
  readonly outcomes: Outcome[] = [];
  readonly #rules: Rules;
  readonly #stateIds = new Map<string, number>();
  readonly #outcomeIds = new Map<number, number>();
  /** By type index: the first type with the same price and caps, which moves a room the same way. */
  readonly #twins: readonly number[];

  constructor(rules: Rules) {
    this.#rules = rules;
    const traits = [...rules.types.values()].map(({ price, caps }) =>
      [price, ...caps.map(({ index }) => index)].join(),
    );
    this.#twins = traits.map((trait) => traits.indexOf(trait));
  }

  idOf(progress: Progress): number {
    if (isFinished(this.#rules, progress)) return END;
    const key = this.#keyOf(progress);
    const known = this.#stateIds.get(key);
    if (known !== undefined) return known;
    const id = this.states.length + 1;
    this.#stateIds.set(key, id);
    this.states.push({ id, progress, links: [] });
    return id;
  }

  link(from: Progress, turns: readonly Branch<Turn>[]): Link[] {
    const links = new Map<number, Link>();
    for (const { result: turn, chance } of turns) {
      const move = this.#moveOf(turn);
      let link = links.get(move);
      if (!link) {
        const next = copyOf(from);
        advance(next, turn);
        link = { to: this.idOf(next), outcomes: [], chances: [] };
        links.set(move, link);
      }
      link.outcomes.push(this.#outcomeId(turn));
      link.chances.push(chance);
    }
    return [...links.values()].map(mergeEqualOutcomes);
  }

  /** The same number for turns that lead from one state to the same next state. */
  #moveOf({ type, packLeft }: Turn): number {
    if (!type) return -1;
    return packLeft > 0
      ? packLeft * this.#twins.length + type.index
      : (this.#twins[type.index] ?? 0);
  }

  #keyOf({ left, served, pack, packLeft, tally }: Progress): string {
    const { caps, guaranteed } = this.#rules;
    // Free places beyond the turns that remain can never be used, so they tell no states apart.
    const turnsLeft = left + guaranteed.length - served;
    const free = caps.map((cap) => Math.min(cap.limit - tally.living(cap), turnsLeft));
    return `${left} ${served} ${pack?.index} ${packLeft} ${free.join()}`;
  }

  #outcomeId(turn: Turn): number {
    const key = outcomeKey(this.#rules, turn);
    const known = this.#outcomeIds.get(key);
    if (known !== undefined) return known;
    this.#outcomeIds.set(key, this.outcomes.length);
    return this.outcomes.push(turn) - 1;
  }
}

function mergeEqualOutcomes({ to, outcomes, chances }: Link): Link {
  const merged = new Map<number, number>();
  outcomes.forEach((outcome, index) => {
    merged.set(outcome, (merged.get(outcome) ?? 0) + (chances[index] ?? 0));
  });
  return { to, outcomes: [...merged.keys()], chances: [...merged.values()] };
}
