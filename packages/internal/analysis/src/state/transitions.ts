import type { Chance, Enumerator } from "@oddsmith/chance";
import { resized } from "../tables/column.js";
import { Recorder } from "./recorder.js";
import type { DeclaredRules } from "./rules.js";
import type { Store } from "./store.js";
import { type Transition, TransitionCache } from "./transition-cache.js";

/** The keys and the transitions of one game, which all of its explorations share. */
export class Transitions<State extends Store, Action> {
  readonly rules: DeclaredRules<State, Action>;
  readonly recorder: Recorder;
  private readonly cache = new TransitionCache<Action>();
  private readonly initial: readonly number[];
  /** The cache leaves out the slots that have never varied, so it is dropped when one does. */
  private cacheVersion = 0;
  private key: Int32Array = new Int32Array(1);

  constructor(rules: DeclaredRules<State, Action>) {
    this.rules = rules;
    this.recorder = new Recorder(rules.layout);
    this.initial = rules.layout.initialValues();
  }

  createState(): State {
    return this.rules.wrap(this.initial.slice());
  }

  /** A state's key, in an array that the next call reuses. */
  pack({ values }: State): Int32Array {
    const { packer, keyed } = this.recorder;
    if (this.key.length < packer.width) this.key = new Int32Array(packer.width);
    else this.key.fill(0);
    for (const slot of keyed) {
      const code = packer.codeOf(slot, values[slot] as number);
      if (code === 0) continue;
      if (this.key.length < packer.width) this.key = resized(this.key, packer.width);
      packer.flip(this.key, 0, slot, code);
    }
    return this.key;
  }

  of(state: State, codes: Int32Array, action: Action, enumerator: Enumerator): Transition {
    this.dropStaleCache();
    const cached = this.cache.find(action, codes);
    if (cached) return cached;
    const { recorder, rules } = this;
    const rule = (chance: Chance): void => rules.step(state, action, chance);
    const transition = recorder.record(state, codes, rule, enumerator);
    this.dropStaleCache();
    const slots = recorder.used.filter((slot) => recorder.packer.varies(slot));
    this.cache.store(action, slots, codes, transition);
    return transition;
  }

  private dropStaleCache(): void {
    const { packer, keyed } = this.recorder;
    const version = packer.fields.length + keyed.length;
    if (version === this.cacheVersion) return;
    this.cacheVersion = version;
    this.cache.clear();
  }
}
