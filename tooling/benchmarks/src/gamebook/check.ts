import { equal, ok } from "node:assert";
import { createRng } from "@oddsmith/chance";
import { type Book, defineBook, type Playable } from "@oddsmith/gamebook-agent";
import { checkBook, solveBook } from "@oddsmith/gamebook-agent/solver";
import { ErrorType } from "inkjs/engine/Error";
import { Compiler } from "inkjs/full";
import type { Benchmark, Measurement } from "../benchmark.js";
import { fightBook } from "./fights.js";
import { timed } from "./ink.js";
import { heavyStory, lateErrorStory, rareErrorStory, wanderingStory } from "./large-stories.js";

/** Luck decides when an error first comes, so each side's time is its mean over this many seeds. */
const SEEDS = 12;
const TURN_LIMIT = 1000;

/** Loaded on demand, so that it adds nothing to the memory of the other benchmarks. */
const inkReader = async () => (await import("@oddsmith/gamebook-agent/ink")).readBook;

interface Played {
  readonly knots: Set<string>;
  readonly choices: Set<string>;
  hasFailed: boolean;
}

/** Compiles a story and plays it at random on inkjs, until `isEnough` holds after some turn. */
function playOnInkjs(text: string, seed: number, isEnough: (played: Played) => boolean): Played {
  const story = new Compiler(text).Compile();
  const pick = createRng(seed);
  const played: Played = { knots: new Set(), choices: new Set(), hasFailed: false };
  story.onError = (_, type) => {
    played.hasFailed ||= type === ErrorType.Error;
  };
  for (;;) {
    story.ResetState();
    story.state.storySeed = Math.floor(pick() * 2 ** 30);
    for (let turn = 0; turn < TURN_LIMIT; turn++) {
      while (story.canContinue) {
        played.knots.add(story.state.currentPathString?.split(".")[0] ?? "");
        story.Continue();
      }
      if (isEnough(played)) return played;
      const index = Math.floor(pick() * story.currentChoices.length);
      const choice = story.currentChoices[index];
      if (!choice) break;
      played.choices.add(choice.pathStringOnChoice);
      story.ChooseChoiceIndex(index);
    }
  }
}

/** Both sides start from the text. Ours includes shortening the route to the error. */
async function firstError(text: string): Promise<Measurement> {
  const readBook = await inkReader();
  const untilError = (seed: number): void => {
    const stop = new AbortController();
    try {
      checkBook(readBook(text), { seed, signal: stop.signal, onError: () => stop.abort() });
    } catch (error) {
      if (!stop.signal.aborted) throw error;
    }
    ok(stop.signal.aborted, "The check found no error.");
  };
  let [ours, theirs] = [0, 0];
  for (let seed = 0; seed < SEEDS; seed++) {
    ours += timed(() => untilError(seed))[1] / SEEDS;
    theirs += timed(() => playOnInkjs(text, seed, ({ hasFailed }) => hasFailed))[1] / SEEDS;
  }
  return { value: ours / theirs, detail: `${ours.toPrecision(3)} s / ${theirs.toPrecision(3)} s` };
}

function unfinishedCheck(read: () => Playable) {
  const [{ complete, coverage }, seconds] = timed(() => checkBook(read()));
  equal(complete, false);
  return { coverage, seconds };
}

async function timeOfInk(text: string): Promise<Measurement> {
  const readBook = await inkReader();
  return { value: unfinishedCheck(() => readBook(text)).seconds * 1000 };
}

/** The lower of the two ratios, for knots and for choices. */
async function coverageInEqualTime(text: string): Promise<Measurement> {
  const readBook = await inkReader();
  const story = readBook(text);
  const { coverage, seconds } = unfinishedCheck(() => readBook(text));
  const start = process.cpuUsage();
  const theirs = playOnInkjs(text, 1, () => process.cpuUsage(start).user > seconds * 1e6);
  const knots = [...story.pages.keys()].filter((page) => /^\w+$/.test(page));
  const ourKnots = knots.filter((knot) => !coverage.unreached.includes(knot)).length;
  const theirKnots = knots.filter((knot) => theirs.knots.has(knot)).length;
  const [ourChoices, theirChoices] = [coverage.choices.reached, theirs.choices.size];
  return {
    value: Math.min(ourKnots / theirKnots, ourChoices / theirChoices),
    detail: `${ourKnots} / ${theirKnots} knots, ${ourChoices} / ${theirChoices} choices`,
  };
}

/** A book of fights in which three more values are rolled, and all read on the last page. */
function largeBook(): Book {
  const book = fightBook(60, 6);
  const purse = { start: "3d20" };
  const toll = {
    text: "A toll.",
    choices: [{ show_if: "gold > gems + furs", goto: "paid" }, { goto: "dead" }],
  };
  return defineBook({
    ...book,
    counters: { ...book.counters, gold: purse, gems: purse, furs: purse },
    pages: { ...book.pages, 61: toll, paid: { text: "The end.", win: true } },
  });
}

function overSamplingAlone(): Measurement {
  const book = largeBook();
  const solve = (stateLimit?: number): number =>
    timed(() => equal(solveBook(book, { stateLimit }).method, "sampled"))[1];
  // The first run warms the code up.
  const [, alone, byDefault] = [solve(0), solve(0), solve()];
  return {
    value: byDefault / alone,
    detail: `${byDefault.toPrecision(3)} s / ${alone.toPrecision(3)} s`,
  };
}

const FIRST_ERROR = { unit: "x", target: { atMost: 2 } } as const;
const BUDGET = { unit: "ms", target: { atMost: 15_000 } } as const;
const COVERAGE = { unit: "x", target: { atLeast: 1 } } as const;

export const checkBenchmarks: readonly Benchmark[] = [
  {
    ...FIRST_ERROR,
    id: "gamebook/check-error-late",
    work: "The time to report an error at the end of every game, over that of random play on inkjs",
    measure: () => firstError(lateErrorStory()),
  },
  {
    ...FIRST_ERROR,
    id: "gamebook/check-error-rare",
    work: "The same for an error that one game in a hundred meets, in a story of 100,000 characters",
    measure: () => firstError(rareErrorStory()),
  },
  {
    ...BUDGET,
    id: "gamebook/check-time-long",
    work: "A check that cannot finish, of a story of 100,000 characters",
    measure: () => timeOfInk(wanderingStory()),
  },
  {
    ...BUDGET,
    id: "gamebook/check-time-heavy",
    work: "The same, of a story in which each turn moves forty creatures by dice",
    measure: () => timeOfInk(heavyStory()),
  },
  {
    ...BUDGET,
    id: "gamebook/check-time-book",
    work: "The same, of a book of fights with six rolled values",
    measure: () => ({ value: unfinishedCheck(largeBook).seconds * 1000 }),
  },
  {
    ...COVERAGE,
    id: "gamebook/check-coverage-long",
    work: "The knots and choices that a check of the long story reaches, over those of random play on inkjs in equal time",
    measure: () => coverageInEqualTime(wanderingStory()),
  },
  {
    ...COVERAGE,
    id: "gamebook/check-coverage-heavy",
    work: "The same, for the story with heavy turns",
    measure: () => coverageInEqualTime(heavyStory()),
  },
  {
    id: "gamebook/solve-too-large",
    work: "A solve of the book with six rolled values by default, over sampling it alone",
    unit: "x",
    target: { atMost: 1.5 },
    measure: overSamplingAlone,
  },
];
