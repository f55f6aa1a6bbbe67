export {
  type Branch,
  type Chance,
  enumerate,
  type Outcomes,
  sampling,
  weighted,
} from "./chance.js";
export { formatChance, formatRareChance } from "./format.js";
export { type Interval, wilsonInterval } from "./interval.js";
export type { Accuracy, Progress } from "./prediction.js";
export { checkedDraw, createRng, type Rng, type RngState, type SeededRng } from "./rng.js";
export { deriveSeed, type Seed } from "./seed.js";
