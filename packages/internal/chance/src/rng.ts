import { describeValue, fail } from "@oddsmith/validation";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { hashSeed, type Seed } from "./seed.js";

/** Returns a number from 0 up to, but not including, 1. `Math.random` is one. */
export type Rng = () => number;

/** Where a generator stands, as plain JSON: four 32-bit integers. */
export type RngState = readonly number[];

/** A generator that can be saved. */
export interface SeededRng {
  (): number;
  /** Pass this to `createRng` to go on from here. */
  state(): RngState;
}

/** Starts a generator from a seed, or continues one from its saved state. */
export function createRng(seedOrState: Seed | RngState): SeededRng {
  const state = typeof seedOrState === "object" ? checkedState(seedOrState) : hashSeed(seedOrState);
  const generator = xoroshiro128plusFromState(state);
  const rng = (): number => uniformFloat64(generator);
  rng.state = (): RngState => generator.getState();
  return rng;
}

function checkedState(state: RngState): RngState {
  const isFourWords = Array.isArray(state) && state.length === 4 && state.every(isWord);
  // From all zeros the generator would return 0 for ever.
  if (isFourWords && state.some((word) => word !== 0)) return state;
  return fail("invalid_rng_state", ["rng"], "Expected four 32-bit integers, not all of them 0.");
}

function isWord(value: unknown): boolean {
  return typeof value === "number" && value === (value | 0);
}

/** Draws from a generator that a caller supplied, and refuses a value outside [0, 1). */
export function checkedDraw(rng: Rng): number {
  const draw = rng();
  if (typeof draw === "number" && draw >= 0 && draw < 1) return draw;
  return fail("invalid_draw", ["rng"], `Expected a draw in [0, 1), found ${describeValue(draw)}.`);
}
