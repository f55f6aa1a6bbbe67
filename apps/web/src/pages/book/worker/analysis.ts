import type { Position } from "@oddsmith/gamebook-agent";
import {
  type Advice,
  type Advisor,
  type BookProblem,
  checkBook,
  createAdvisor,
  type Progress,
  type Solution,
  solveBook,
} from "@oddsmith/gamebook-agent/solver";
import { type Attempt, attempt } from "../../../state/attempt.js";
import type { Source } from "../shelf.js";
import { bookOf } from "./read.js";

export interface Picture {
  readonly svg: Blob;
  readonly pages: number;
}

/** What is known of a book so far. Each part comes as soon as it is ready. */
export interface Findings {
  readonly step?: "checking" | "solving" | "comparing" | "drawing";
  readonly progress?: Progress;
  readonly problems?: readonly BookProblem[];
  readonly solution?: Solution;
  /** The solution with each ending as the goal in turn. */
  readonly byEnding?: Solution;
  readonly picture?: Attempt<Picture>;
}

/** A quarter of the package's default, since two workers may each hold this many in one tab. */
const STATE_LIMIT = 250_000;

const REPORT_INTERVAL = 150;

function optionsOf(report: (progress: Progress) => void) {
  let due = 0;
  const onProgress = (progress: Progress): void => {
    if (performance.now() < due) return;
    due = performance.now() + REPORT_INTERVAL;
    report(progress);
  };
  return { stateLimit: STATE_LIMIT, onProgress };
}

/** What keeps a book from loading. There is nothing if it loads. */
export function loadProblems(source: Source): Promise<readonly BookProblem[]> {
  const problemsOf = (error: unknown) =>
    checkBook(() => {
      throw error;
    }).problems;
  return bookOf(source).then(() => [], problemsOf);
}

/** Reports each part as it is ready, and returns them all, since a report may arrive late. */
export async function analyze(
  source: Source,
  report: (found: Findings) => void,
): Promise<Findings> {
  const [book, { formatSvg, mapBook }] = await Promise.all([
    bookOf(source),
    import("@oddsmith/gamebook-agent/map"),
  ]);
  const options = optionsOf((progress) => report({ progress }));
  const begin = (step: Findings["step"], found: Findings = {}): void =>
    report({ ...found, step, progress: undefined });

  begin("checking");
  const map = mapBook(book, options);
  begin("solving", { problems: map.problems });
  const solution = solveBook(book, options);
  begin("comparing", { solution });
  // With no goal, the solver aims for each ending in turn.
  const byEnding =
    solution.goal.length === 0 ? solution : solveBook(book, { ...options, goal: [] });
  begin("drawing", { byEnding });
  const picture = attempt(() => ({
    svg: new Blob([formatSvg(map)], { type: "image/svg+xml" }),
    pages: map.pages.length,
  }));
  return { problems: map.problems, solution, byEnding, picture };
}

let advisor: Advisor | undefined;

/** Sets the book and the goal of this worker's advice. Nothing is solved until it is asked for. */
export async function consult(
  source: Source,
  goal: string | undefined,
  report: (progress: Progress) => void,
): Promise<void> {
  advisor = createAdvisor(await bookOf(source), { ...optionsOf(report), goal });
}

export function advise(position: Position<unknown>): Advice | undefined {
  return advisor?.advise(position);
}
