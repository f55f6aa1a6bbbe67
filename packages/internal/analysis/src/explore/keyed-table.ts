import { type Chance, Enumerator } from "@oddsmith/chance";
import type { Meter } from "../meter.js";
import type { Model, StateTable } from "../model.js";
import type { EdgeList } from "../tables/edges.js";
import { KeyNumbering, Numbering } from "../tables/numbering.js";

/** The states of any model, by their keys. It runs each step down every branch. */
export class KeyedTable<State, Action, Event> implements StateTable<State, Event> {
  private readonly model: Model<State, Action, Event>;
  private readonly meter: Meter;
  private readonly enumerator: Enumerator;
  private readonly keys = new KeyNumbering();
  private readonly eventNumbers = new Numbering<Event | undefined>();
  /** Empty if the model can rebuild a state from its key. */
  private readonly states: State[] = [];

  constructor(model: Model<State, Action, Event>, meter: Meter) {
    this.model = model;
    this.meter = meter;
    this.enumerator = new Enumerator(meter);
    this.eventNumbers.add(undefined);
  }

  get size(): number {
    return this.keys.size;
  }

  get events(): readonly (Event | undefined)[] {
    return this.eventNumbers.values;
  }

  add(state: State): number {
    const number = this.keys.add(this.model.key(state));
    if (!this.model.fromKey) this.states[number] ??= state;
    return number;
  }

  find(state: State): number | undefined {
    return this.keys.find(this.model.key(state));
  }

  at(number: number): State {
    const { model } = this;
    return model.fromKey ? model.fromKey(this.keys.at(number)) : (this.states[number] as State);
  }

  expandStart(edges: EdgeList): void {
    this.addRow((chance) => this.model.start(chance), edges);
  }

  expand(number: number, edges: EdgeList): void {
    const { model } = this;
    const state = this.at(number);
    for (const action of model.actions(state)) {
      this.addRow((chance) => model.step(state, action, chance), edges);
    }
  }

  private addRow(rule: (chance: Chance) => State, edges: EdgeList): void {
    const { model, eventNumbers } = this;
    this.enumerator.forEachBranch(rule, (state, chance) => {
      const event = model.event ? eventNumbers.add(model.event(state)) : 0;
      edges.merge(this.add(state) + 1, chance, event);
      this.meter.done = this.size;
    });
    edges.endRow();
  }
}
