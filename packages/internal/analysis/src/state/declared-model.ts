import type { Chance } from "@oddsmith/chance";
import type { AddInput, Model } from "../model.js";
import type { Count } from "../question.js";
import { keyOfWords } from "./keys.js";
import { PackedTable } from "./packed-table.js";
import type { Increments } from "./recorder.js";
import type { DeclaredRules } from "./rules.js";
import type { Layout, Store } from "./store.js";
import { Transitions } from "./transitions.js";

/** A model whose keys, copies, cached transitions and learner's inputs follow from its layout. */
export function declaredModel<State extends Store, Action>(
  rules: DeclaredRules<State, Action>,
): Model<State, Action, Increments> {
  const transitions = new Transitions(rules);
  const { layout, clock = -1 } = rules;
  const onCopy = (change: typeof rules.step) => (before: State, action: Action, chance: Chance) => {
    const state = rules.wrap(before.values.slice());
    change(state, action, chance);
    return state;
  };
  return {
    start(chance) {
      const state = transitions.createState();
      rules.start(state, chance);
      return state;
    },
    actions: rules.actions,
    step: onCopy(rules.step),
    preview: rules.preview && onCopy(rules.preview),
    key: (state) => keyOfWords(transitions.pack(state)),
    horizon: rules.horizon,
    isOpenEnded: () => transitions.recorder.keyed.includes(clock),
    inputChanges: inputChangesOf(layout),
    advance: rules.step,
    isOver: rules.isOver,
    createTable: (meter) => new PackedTable(transitions, meter),
  };
}

/** All that a game adds to a counter. */
export function totalOf(layout: Layout, slot: number): Count<Increments, Store> {
  const initial = layout.variables[slot]?.initial ?? 0;
  return {
    effectOf: (increments) => increments.get(slot) ?? 0,
    totalIn: ({ values }) => (values[slot] as number) - initial,
  };
}

/** The learner sees each variable but the counters, by how far it is from its initial value. */
function inputChangesOf(
  layout: Layout,
): (before: Store | undefined, after: Store, add: AddInput) => void {
  const initial = layout.initialValues();
  const slots: number[] = [];
  const firstInputs: number[] = [];
  let inputs = 0;
  layout.variables.forEach(({ isCounter, inputsOf, initial }, slot) => {
    if (isCounter) return;
    slots.push(slot);
    firstInputs[slot] = inputs;
    inputs += inputsOf?.(initial).length ?? 1;
  });

  const addChange = (slot: number, from: number, to: number, add: AddInput): void => {
    const first = firstInputs[slot] as number;
    const inputsOf = layout.variables[slot]?.inputsOf;
    if (!inputsOf) {
      add(first, to - from);
      return;
    }
    const [was, now] = [inputsOf(from), inputsOf(to)];
    for (let at = 0; at < now.length; at++) {
      if (now[at] !== was[at]) add(first + at, (now[at] as number) - (was[at] as number));
    }
  };
  return (before, { values }, add) => {
    const earlier = before?.values ?? initial;
    for (const slot of slots) {
      if (values[slot] !== earlier[slot])
        addChange(slot, earlier[slot] as number, values[slot] as number, add);
    }
  };
}
