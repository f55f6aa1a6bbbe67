import {
  type Count,
  declaredModel,
  type Increments,
  Layout,
  type Model,
  Store,
  totalOf,
} from "@oddsmith/analysis";
import { weighted } from "@oddsmith/chance";
import { chancesOf } from "../targeting/integral.js";
import { type Lineup, setHits } from "../targeting/lineup.js";
import { drawIndex } from "../targeting/pick.js";

/** A run of attacks on a party whose HP stands still. */
export interface Barrage {
  /** Rescored in place as the hits change. */
  readonly lineup: Lineup;
  /** The hits on each target before the first attack. */
  readonly hits: readonly number[];
  readonly attacks: number;
  readonly attacksPerRound: number;
}

const ATTACK = [null] as const;

/** A barrage for the engine, and the count of the attacks on each target. */
export function barrageModel(barrage: Barrage): {
  model: Model<Store, null, Increments>;
  attacksOn: Count<Increments, Store>[];
} {
  const { lineup, attacks, attacksPerRound } = barrage;
  const layout = new Layout();
  const made = layout.declare(0);
  // A pick by weight never reads the hits, so as counters they then keep no states apart.
  const hits = barrage.hits.map((count) => layout.counter(count));
  const taken = barrage.hits.map(() => layout.counter());
  const scored = (state: Store): Lineup =>
    lineup.isWeighted
      ? lineup
      : setHits(
          lineup,
          hits.map((slot) => state.get(slot)),
        );
  const model = declaredModel<Store, null>({
    layout,
    wrap: (values) => new Store(values),
    start: () => {},
    actions: (state) => (state.get(made) < attacks && lineup.eligible > 0 ? ATTACK : []),
    step(state, _, chance) {
      const picked = chance.draw(
        (rng) => drawIndex(scored(state), rng),
        () => weighted(chancesOf(scored(state)).entries()),
      );
      state.add(made, 1);
      state.add(hits[picked] as number, 1);
      state.add(taken[picked] as number, 1);
      // Nothing reads the hits after the last attack.
      const endsRound = state.get(made) % attacksPerRound === 0;
      const decay = state.get(made) === attacks ? 1 : Number(endsRound) * lineup.profile.roundDecay;
      if (decay > 0) for (const slot of hits) state.multiply(slot, 1 - decay);
    },
  });
  return { model, attacksOn: taken.map((slot) => totalOf(layout, slot)) };
}
