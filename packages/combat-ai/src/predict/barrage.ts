import type { Model } from "@oddsmith/analysis";
import { weighted } from "@oddsmith/chance";
import { decayHits } from "../targeting/focus.js";
import { type Lineup, setHits } from "../targeting/lineup.js";
import { drawIndex } from "../targeting/pick.js";
import { chancesOf } from "./integral.js";
import { packKey } from "./packed-key.js";

/** A run of attacks on a party whose HP stands still. */
export interface Barrage {
  /** Rescored in place as the hits change. */
  readonly lineup: Lineup;
  /** The hits on each target before the first attack. */
  readonly hits: readonly number[];
  readonly attacks: number;
  readonly attacksPerRound: number;
}

interface State {
  /** The attacks that have been made. */
  readonly made: number;
  readonly hits: readonly number[];
  /** The index of the target of the latest one. */
  readonly picked: number | undefined;
}

const ATTACK = [null] as const;

/** A barrage for the engine. Each event is the index of a target that was attacked. */
export function barrageModel(barrage: Barrage): Model<State, null, number> {
  const { lineup, attacks, attacksPerRound } = barrage;
  const scored = ({ hits }: State): Lineup => setHits(lineup, hits);
  const bases = barrage.hits.map((hits) => Math.ceil(hits) + attacks);
  return {
    start: () => ({ made: 0, hits: barrage.hits, picked: undefined }),
    actions: ({ made }) => (made < attacks && lineup.eligible > 0 ? ATTACK : []),
    step(state, _, chance) {
      const picked = chance.draw(
        (rng) => drawIndex(scored(state), rng),
        () => weighted(chancesOf(scored(state)).entries()),
      );
      const made = state.made + 1;
      if (made === attacks) return { made, hits: [], picked };
      const decay = made % attacksPerRound === 0 ? lineup.profile.roundDecay : 0;
      const hits = state.hits.map((count, at) =>
        decayHits(at === picked ? count + 1 : count, decay),
      );
      return { made, hits, picked };
    },
    // Nothing reads the focus after the last attack, or in a pick by weight.
    key: ({ made, hits }) =>
      made === attacks || lineup.isWeighted ? -1 - made : packKey(made, hits, bases),
    event: ({ picked }) => picked,
  };
}
