import { type Chance, Enumerator } from "@oddsmith/chance";
import type { Meter } from "../meter.js";
import type { StateTable } from "../model.js";
import { resized } from "../tables/column.js";
import type { EdgeList } from "../tables/edges.js";
import { Tuples } from "../tables/tuples.js";
import type { Increments } from "./recorder.js";
import type { Store } from "./store.js";
import type { Transition } from "./transition-cache.js";
import type { Transitions } from "./transitions.js";

/** What an outcome from the cache costs, where running the rule costs 1. */
const CACHED_WORK = 1 / 25;

/** The states of a declared game, as packed keys. */
export class PackedTable<State extends Store, Action> implements StateTable<State, Increments> {
  readonly events: readonly (Increments | undefined)[];
  private readonly transitions: Transitions<State, Action>;
  private readonly keys = new Tuples();
  private readonly meter: Meter;
  private readonly enumerator: Enumerator;
  /** The state that is being expanded, with its codes and its key, and the key of an outcome. */
  private readonly state: State;
  private readonly codes: Int32Array;
  private key: Int32Array = new Int32Array(1);
  private next: Int32Array = new Int32Array(1);

  constructor(transitions: Transitions<State, Action>, meter: Meter) {
    this.transitions = transitions;
    this.events = transitions.recorder.events;
    this.meter = meter;
    this.enumerator = new Enumerator(meter);
    this.state = transitions.createState();
    this.codes = new Int32Array(this.state.values.length);
  }

  get size(): number {
    return this.keys.size;
  }

  add(state: State): number {
    return this.keys.add(this.transitions.pack(state));
  }

  find(state: State): number | undefined {
    return this.keys.find(this.transitions.pack(state));
  }

  at(number: number): State {
    const state = this.transitions.createState();
    this.transitions.recorder.packer.unpack(this.keyAt(number), state.values);
    return state;
  }

  expandStart(edges: EdgeList): void {
    const { recorder, rules } = this.transitions;
    const state = this.transitions.createState();
    const start = (chance: Chance): void => rules.start(state, chance);
    this.addRow(recorder.record(state, this.codes, start, this.enumerator), edges);
    recorder.checkKeys();
  }

  expand(number: number, edges: EdgeList): void {
    const { transitions, state, codes } = this;
    const { recorder, rules } = transitions;
    recorder.packer.unpack(this.keyAt(number), state.values, codes);
    for (const action of recorder.watch(state, rules.actions)) {
      this.addRow(transitions.of(state, codes, action, this.enumerator), edges);
    }
    recorder.checkKeys();
  }

  /** The key of a state, in an array that the next call reuses. */
  private keyAt(number: number): Int32Array {
    const { cells, width } = this.keys;
    this.widen();
    for (let word = 0; word < width; word++)
      this.key[word] = cells[number * width + word] as number;
    return this.key;
  }

  private widen(): void {
    const { width } = this.transitions.recorder.packer;
    if (this.key.length === width) return;
    this.key = resized(this.key, width);
    this.next = new Int32Array(width);
  }

  private addRow({ chances, events, flips, width }: Transition, edges: EdgeList): void {
    this.widen();
    const { key, next, keys } = this;
    for (let word = width; word < key.length; word++) next[word] = key[word] as number;
    for (let outcome = 0; outcome < chances.length; outcome++) {
      for (let word = 0; word < width; word++) {
        next[word] = (key[word] as number) ^ (flips[outcome * width + word] as number);
      }
      edges.append(keys.add(next) + 1, chances[outcome] as number, events[outcome] as number);
    }
    edges.endRow();
    this.meter.done = keys.size;
    this.meter.spend(chances.length * CACHED_WORK);
  }
}
