// What the solver is held to. It shares the rules of a turn with it, and nothing else: a state is
// a page and the whole sheet, and values come from sweeping until nothing changes.
import { enumerate } from "@oddsmith/chance";
import fc from "fast-check";
import { engineOf } from "../../src/loading/engine-of.js";

/** Every way that a step can go. One that meets a fault ends on no page. */
function branchesOf(step) {
  return enumerate((chance) => {
    const entered = [];
    try {
      const { page, sheet } = step(chance, { enter: (id) => entered.push(id) });
      return { page, sheet, entered };
    } catch (error) {
      if (!error.code) throw error;
      return { page: null, sheet: { fault: error.code }, entered };
    }
  });
}

/** Every state, breadth first, each with the branches of its allowed choices. */
export function plainSpace(book) {
  const engine = engineOf(book);
  const states = new Map();
  const texts = new WeakMap();
  const edgeTo = ({ result: { page, sheet, entered }, chance }, depth) => {
    if (!texts.has(sheet)) texts.set(sheet, JSON.stringify(sheet));
    const key = page + texts.get(sheet);
    if (!states.has(key)) states.set(key, { page, sheet, depth, index: states.size });
    return { state: states.get(key), chance, entered };
  };
  const starts = branchesOf((chance, log) => engine.start(chance, log)).map((branch) =>
    edgeTo(branch, 0),
  );
  for (const state of states.values()) {
    state.offers = state.page === null ? [] : engine.choices(state);
    state.actions = state.offers
      .filter(({ refusal }) => !refusal)
      .map((offer) => branchesOf((chance, log) => engine.step(state, offer, chance, log)))
      .map((branches) => branches.map((to) => edgeTo(to, state.depth + 1)));
  }
  return { starts, states: [...states.values()] };
}

export const best = (values) => Math.max(...values);
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The chance of ever taking an edge that `isHit`, where `choose` combines a state's choices. */
export function plainChances({ starts, states }, isHit, choose) {
  const values = new Float64Array(states.length);
  const valueOfEdges = (edges) =>
    edges.reduce(
      (sum, edge) => sum + edge.chance * (isHit(edge) ? 1 : values[edge.state.index]),
      0,
    );
  const playing = states.filter(({ actions }) => actions.length > 0).reverse();
  for (let change = 1, sweeps = 0; change > 1e-15; sweeps++) {
    // A book with a way out of one in a million would take hours, so another is drawn instead.
    fc.pre(sweeps < 20_000);
    change = 0;
    for (const { index, actions } of playing) {
      const value = choose(actions.map(valueOfEdges));
      change = Math.max(change, value - values[index]);
      values[index] = value;
    }
  }
  return { start: valueOfEdges(starts), ofChoices: ({ actions }) => actions.map(valueOfEdges) };
}

export const endsOn = (page) => (edge) => edge.state.page === page;

/** This counts a page whose own effects bring defeat, too. */
export const reaches = (page) => (edge) => edge.state.page === page || edge.entered.includes(page);

/** The states that can follow one, itself included. */
export function futureOf(state) {
  const future = new Set([state]);
  for (const next of future) {
    for (const edge of next.actions.flat()) future.add(edge.state);
  }
  return future;
}

/** The states from which play can stop, at an ending or a dead end. */
export function stoppable({ states }) {
  const found = new Set(states.filter(({ actions }) => actions.length === 0));
  for (let size = -1; size < found.size; ) {
    size = found.size;
    for (const state of states.toReversed()) {
      if (state.actions.some((edges) => edges.some((edge) => found.has(edge.state)))) {
        found.add(state);
      }
    }
  }
  return found;
}
