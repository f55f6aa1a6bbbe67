export { createRng, type Rng, type RngState, type Seed, type SeededRng } from "@oddsmith/chance";
export { OddsmithError, type Problem } from "@oddsmith/validation";
