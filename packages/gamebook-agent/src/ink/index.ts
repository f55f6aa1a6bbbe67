export type { InkStory } from "./ink-engine.js";
export { type InkOptions, readBook } from "./read-book.js";
export type { External } from "./run/externals.js";
export type { InkState } from "./run/state.js";
