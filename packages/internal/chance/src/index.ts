export type { Chance } from "./chance.js";
export { type Branch, Enumerator, enumerate, oddsOf, Unlistable } from "./enumerate.js";
export { formatBounds, formatChance, formatRareChance, formatSampledChance } from "./format.js";
export { type Outcomes, weighted } from "./outcomes.js";
export { checkedDraw, createRng, type Rng, type RngState, type SeededRng } from "./rng.js";
export { type DiceRoll, sampling } from "./sampling.js";
export { deriveSeed, type Seed } from "./seed.js";
