import { readFileSync } from "node:fs";
import { loadBook } from "../../src/index.js";

export const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), "utf8"));

export const lockKeeper = loadBook(fixture("lock-keeper"));
export const traps = loadBook(fixture("traps"));

/** A page with these choices, or an ending with none. */
export const page = (...choices) => ({ text: "A page.", choices });
export const WIN = { text: "You win.", win: true };

export const hurt = (amount) => ({ action: "take_damage", amount });
export const count = (counter, amount = 1) => ({ action: "add_counter", counter, amount });

/** The rope wins 20% of games and the bridge 80%. */
export const gorge = loadBook({
  skills: { Climb: 20, Walk: 80 },
  pages: {
    camp: page({ text: "Set out", goto: "gorge" }),
    gorge: page(
      { text: "Fly", requires: "wings", goto: "across" },
      { text: "Rope", roll: "Climb", results: { 3: "across", 2: "river" } },
      { text: "Bridge", roll: "Walk", results: { 3: "across", 2: "river" } },
      { text: "Wait" },
    ),
    across: WIN,
    river: page(),
  },
});
