import { type Chance, createRng, type RngState, type Seed, sampling } from "@oddsmith/chance";

/** A `Chance` that plays, and that can be saved. */
export interface SeededChance extends Chance {
  /** Pass this to `createChance` to go on from here. */
  state(): RngState;
}

/** Plays a loop's luck from a seed, or continues from a saved state. */
export function createChance(seedOrState: Seed | RngState): SeededChance {
  const rng = createRng(seedOrState);
  return Object.assign(sampling(rng), { state: rng.state });
}
