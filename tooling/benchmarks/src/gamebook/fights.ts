import {
  defineBook,
  type Effect,
  type HeaderDefinition,
  type PageDefinition,
  type SceneDefinition,
} from "@oddsmith/gamebook-agent";
import type { Benchmark } from "../benchmark.js";
import { againstSampling, memoryToSolve } from "./solve.js";

const add = (counter: string, amount: number): Effect => ({
  action: "add_counter",
  counter,
  amount,
});

/** After a wound, the reader may test luck, which makes it 4 or 1 dealt, and 1 or 3 taken. */
function wound(counter: string, lucky: number, unlucky: number): PageDefinition {
  const tested = (amount: number) => ({
    effects: [add(counter, -amount), add("luck", -1)],
    goto: "round",
  });
  const table = [{ when: "roll <= luck", ...tested(lucky) }, tested(unlucky)];
  return {
    text: "A wound.",
    choices: [
      { effects: [add(counter, -2)], goto: "round" },
      { dice: "2d6", table },
    ],
  };
}

const FIGHT: SceneDefinition = {
  with: { won: null },
  pages: {
    begin: {
      effects: [{ action: "set_counter", counter: "troll", value: 6 }],
      redirect: [{ goto: "round" }],
    },
    round: {
      text: "A troll.",
      redirect: [
        { when: "stamina <= 0", goto: "dead" },
        { when: "troll <= 0", goto: "won" },
      ],
      choices: [
        {
          dice: "2d6 + skill - (2d6 + 9)",
          table: [{ when: "roll > 0", goto: "hit" }, { when: "roll < 0", goto: "hurt" }, {}],
        },
      ],
    },
    hit: wound("troll", 4, 1),
    hurt: wound("stamina", 1, 3),
  },
};

/** A book of this many pages, with rolled skill, stamina and luck, and troll fights evenly spread. */
export function fightBook(size: number, fights: number): HeaderDefinition {
  const pages: Record<string, PageDefinition> = {
    [size + 1]: { text: "The end.", win: true },
    dead: { text: "Dead." },
  };
  const stretch = size / fights;
  for (let page = 1; page <= size; page++) {
    const hasShortCut = page % stretch > 1 && page % stretch < stretch - 1;
    const choices = [{ goto: page + 1 }, ...(hasShortCut ? [{ goto: page + 2 }] : [])];
    const isFight = (page - 1) % stretch === 0;
    pages[page] = isFight ? { scene: "fight", with: { won: page + 1 } } : { text: "On.", choices };
  }
  return {
    sheet: false,
    counters: {
      skill: { start: "1d6 + 6" },
      stamina: { start: "2d6 + 12", min: 0 },
      luck: { start: "1d6 + 6", min: 0 },
      troll: { start: 0, min: 0 },
    },
    scenes: { fight: FIGHT },
    pages,
  };
}

export const fightBenchmarks: readonly Benchmark[] = [
  {
    id: "gamebook/fight-exact",
    work: "An exact solve of a 2d6 fight with rolled skill, stamina and luck, against 960,400 playthroughs",
    unit: "x",
    target: { atLeast: 10 },
    measure: () => againstSampling(defineBook(fightBook(1, 1))),
  },
  {
    id: "gamebook/fights-memory",
    work: "The peak memory of a process that solves a book of 400 pages with 20 such fights exactly",
    unit: "MB",
    target: { atMost: 400 },
    measure: () => memoryToSolve(defineBook(fightBook(400, 20))),
  },
];
