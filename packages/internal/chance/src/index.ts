export type { Budget, Chance } from "./chance.js";
export { type Branch, Enumerator, enumerate, oddsOf, Unlistable } from "./enumerate.js";
export { EvenDice } from "./even-dice.js";
export {
  formatBounds,
  formatChance,
  formatMargin,
  formatMean,
  formatRareChance,
  formatSampledChance,
} from "./format.js";
export { GameDice } from "./game-dice.js";
export { type Outcomes, weighted } from "./outcomes.js";
export { checkedDraw, createRng, type Rng, type RngState, type SeededRng } from "./rng.js";
export { type DiceRoll, Sampling, sampling } from "./sampling.js";
export { deriveSeed, type Seed } from "./seed.js";
