import { equal } from "node:assert";
import { Agent, Character, GameRepository, loadBook } from "@oddsmith/gamebook-agent";
import type { Benchmark } from "../benchmark.js";
import { bundleSize, timeRatio } from "../measures.js";
import { playthroughs } from "./playthroughs.js";

const STEP_APP = `
import { allowedChoices, createGame, loadBook, playTurn } from "@oddsmith/gamebook-agent";
const book = loadBook(globalThis.book);
let { game } = createGame(book);
for (let choice; (choice = allowedChoices(game, book)[0]); ) game = playTurn(game, book, choice).game;
console.log(game.page);
`;

const AGENT_APP = `
import { Agent, Character, DemoPlayerAdapter, GameRepository, loadBook } from "@oddsmith/gamebook-agent";
const books = new GameRepository(loadBook(globalThis.book));
new Agent(new Character(), books, new DemoPlayerAdapter(), { seed: 1 }).run().then(console.log);
`;

/** Loads a parsed book in which every page has a link, a condition, an effect and a roll. */
function loading(pageCount: number): () => unknown {
  const pages = Array.from({ length: pageCount }, (_, index) => {
    const ahead = (steps: number): number => ((index + steps) % pageCount) + 1;
    const hurt = { effects: [{ action: "take_damage", amount: 1 }], goto: ahead(3) };
    const choices = [
      { text: "Walk on", goto: ahead(1), effects: [{ action: "set_flag", flag: `saw${index}` }] },
      { text: "Turn aside", requires: { not: `saw${index}` }, goto: ahead(7) },
      { text: "Climb", roll: "Athletics", results: { 3: ahead(2), 2: hurt } },
    ];
    return [index + 1, { text: `This is page ${index + 1}.`, choices }];
  });
  const book = JSON.parse(JSON.stringify({ pages: Object.fromEntries(pages) }));
  // The one more is the built-in defeat page.
  equal(loadBook(book).pages.size, pageCount + 1);
  return () => loadBook(book);
}

/** Plays a book that never ends, with a roll and a new page at every turn. */
function running(turnLimit: number): () => Promise<void> {
  const choices = [{ luck_roll: true, results: { 3: 1, 2: 1 } }];
  const books = new GameRepository({ 1: { text: "Again.", choices } });
  return async () => {
    const agent = new Agent(new Character(), books, undefined, { seed: 1, turnLimit });
    equal((await agent.run()).turns, turnLimit);
  };
}

export const playBenchmarks: readonly Benchmark[] = [
  {
    id: "gamebook/playthroughs",
    work: "Random playthroughs that show every text and choice, against inkjs on the same 11-page story",
    unit: "x",
    target: { atLeast: 1 },
    measure: playthroughs,
  },
  {
    id: "gamebook/bundle-step",
    work: "An app that validates a book object and plays it by the pure step, minified and gzipped",
    unit: "kB",
    target: { atMost: 30 },
    measure: () => bundleSize(STEP_APP),
  },
  {
    id: "gamebook/bundle-agent",
    work: "The same with an Agent, which adds the cockpit and its odds, saves and undo",
    unit: "kB",
    target: { atMost: 30 },
    measure: () => bundleSize(AGENT_APP),
  },
  {
    id: "gamebook/run-scaling",
    work: "The time that an Agent takes to play 20,000 turns, over that for 2,000",
    unit: "x",
    target: { atMost: 12 },
    measure: () => timeRatio(running(20_000), running(2000)),
  },
  {
    id: "gamebook/load-scaling",
    work: "The time to load a parsed book of 10,000 pages, over that for 1,000",
    unit: "x",
    target: { atMost: 12 },
    measure: () => timeRatio(loading(10_000), loading(1000)),
  },
];
