import { Path } from "inkjs/engine/Path";
import type { Instruction } from "../code/code.js";
import { RETURN_ADDRESS } from "../code/flow.js";
import type { Outline } from "../code/outline.js";
import type { Analysis } from "../run/run.js";
import { pointerAt } from "../run/snapshot.js";
import {
  type Entries,
  type Frame,
  type InkState,
  type InkValue,
  mapValues,
  type Thread,
} from "../run/state.js";
import { isKind } from "../run/values.js";
import { Accesses, type Fact } from "./accesses.js";
import { type Live, Liveness } from "./liveness.js";
import { Relevance } from "./relevance.js";
import { coarsened, NONE } from "./resolution.js";

/** Cuts a game down to what can still change its course. The result plays on as the game would. */
export class Reduction implements Analysis {
  private readonly outline: Outline;
  private readonly relevance: Relevance;
  private readonly accesses: Accesses;
  private readonly liveness: Liveness;
  private readonly firsts: ReadonlyMap<string, InkValue>;

  constructor(outline: Outline, firsts: Entries<InkValue>) {
    this.outline = outline;
    this.firsts = new Map(firsts);
    const globals = new Set(this.firsts.keys());
    this.relevance = new Relevance(outline, globals);
    this.accesses = new Accesses(outline, this.relevance, globals);
    this.liveness = new Liveness(outline, this.accesses);
  }

  matters(value: Instruction): boolean {
    return this.relevance.fateOf(value) !== "wording";
  }

  reduce(game: InkState): InkState {
    const live = this.liveIn(game);
    const counts = (kind: "visits" | "since", entries: Entries<number>): Entries<number> => {
      const kept = sorted(entries.filter(([path]) => live(kind, path)));
      return mapValues(kept, (count, path) => this.coarsened(count, `${kind} ${path}`));
    };
    const variables = (entries: Entries<InkValue>): Entries<InkValue> => {
      const kept = entries.filter(([name]) => live("variable", name));
      return mapValues(sorted(kept), (value) => this.inOrder(value));
    };
    const reduced = <Kind extends Thread>(thread: Kind): Kind => ({
      ...thread,
      frames: thread.frames.map((frame) => ({ ...frame, temps: variables(frame.temps) })),
    });
    return {
      text: "",
      choices: game.choices.map(reduced),
      ranOutAt: game.ranOutAt,
      variables: variables(game.variables).filter((entry) => !this.isFirst(...entry)),
      visits: counts("visits", game.visits).filter(([, count]) => count > 0),
      turnsSince: counts("since", game.turnsSince),
      turns: live("turns") ? this.coarsened(game.turns, "turns") : 0,
      dealt: sorted(game.dealt.filter(([path]) => live("visits", path))),
      random: live("random") ? game.random : null,
      threads: game.threads.map(reduced),
      stack: game.stack,
      layouts: [],
    };
  }

  /** What may be read from any place at which the game can go on, or through a `ref`. */
  liveIn({ choices, threads, stack }: InkState): Live {
    const { code, flow } = this.outline;
    const places: Instruction[] = [];
    const held = [...stack];
    const standing = ({ at }: Frame) => code.at(pointerAt(at, code).Resolve()) as Instruction;
    // Each frame waits for a call or a thread, but for a top one that goes on at `next`.
    const add = ({ frames }: Thread, next: Instruction | undefined): void => {
      frames.forEach((frame, depth) => {
        const onward = next && depth === frames.length - 1 ? [next] : flow.after(standing(frame));
        places.push(...onward, ...this.returnFrom(frame, onward));
        for (const [, value] of frame.temps) held.push(value);
      });
    };
    for (const choice of choices) add(choice, code.at(code.containers.get(choice.target)));
    for (const thread of threads) {
      const top = thread.frames[thread.frames.length - 1] as Frame;
      add(thread, thread === threads[threads.length - 1] ? standing(top) : undefined);
    }
    const live = this.liveness.from(places);
    const refs = held.flatMap((value) => (isKind(value, "ref") ? value.ref : []));
    return (kind, name = "") => live(kind, name) || (kind === "variable" && refs.includes(name));
  }

  /** Where a frame goes back to, if it is in the text before a choice's brackets. */
  private returnFrom({ temps }: Frame, onward: readonly Instruction[]): Instruction[] {
    const { code } = this.outline;
    const [, address = null] = temps.find(([name]) => name === RETURN_ADDRESS) ?? [];
    if (!isKind(address, "divert")) return [];
    if (!this.liveness.from(onward)("variable", RETURN_ADDRESS)) return [];
    return [code.at(code.objectAt(new Path(address.divert))) as Instruction];
  }

  private coarsened(count: number, fact: Fact): number {
    return coarsened(count, this.accesses.resolutions.get(fact) ?? NONE);
  }

  /** The order of a list shows only among items of one value, and in a seeded `LIST_RANDOM`. */
  private inOrder(value: InkValue): InkValue {
    if (!isKind(value, "list") || this.relevance.seeds) return value;
    return { ...value, list: [...value.list].sort(([, a], [, b]) => a - b) };
  }

  private isFirst(name: string, value: InkValue): boolean {
    const first = this.firsts.get(name);
    return typeof value === "object"
      ? JSON.stringify(value) === JSON.stringify(first)
      : value === first;
  }
}

function sorted<Value>(entries: (readonly [string, Value])[]): Entries<Value> {
  return entries.sort(([a], [b]) => (a < b ? -1 : 1));
}
