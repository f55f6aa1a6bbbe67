import type { Playable, Position } from "@oddsmith/gamebook-agent";
import {
  type Advice,
  type Advisor,
  type BookProblem,
  checkBook,
  createAdvisor,
  type Solution,
  solveBook,
} from "@oddsmith/gamebook-agent/solver";
import { type Attempt, attempt } from "../../../state/attempt.js";
import { progressTo, type Report } from "../../../state/jobs/report.js";
import type { Source } from "../shelf.js";
import { bookOf } from "./read.js";

export interface Picture {
  readonly svg: Blob;
  readonly pages: number;
}

/** What is known of a book so far. Each part comes as soon as it is ready. */
export interface Findings {
  readonly step?: "checking" | "solving" | "comparing" | "drawing";

  readonly problems?: readonly BookProblem[];
  readonly solution?: Solution;
  /** The solution with each ending as the goal in turn. */
  readonly byEnding?: Solution;
  readonly picture?: Attempt<Picture>;
}

/** A quarter of the package's default, since two workers may each hold this many in one tab. */
const STATE_LIMIT = 250_000;

/** What keeps a book from loading. There is nothing if it loads. */
export function loadProblems(source: Source): Promise<readonly BookProblem[]> {
  const problemsOf = (error: unknown) =>
    checkBook(() => {
      throw error;
    }).problems;
  return bookOf(source).then(() => [], problemsOf);
}

/** A map names each page's problems, and so shows these. */
function asProblems({ pointsOfNoReturn }: Solution): BookProblem[] {
  return pointsOfNoReturn.map(({ page, label }) => ({
    code: "point_of_no_return",
    severity: "warning",
    page,
    path: [],
    message: label,
  }));
}

/** A goal that an edit has taken out of the book gives way to the wins. */
function goalIn(book: Playable, goal: string | undefined): string | undefined {
  return goal !== undefined && book.pages.has(goal) ? goal : undefined;
}

export interface Aim {
  readonly book: Source;
  /** By default, the pages that the book marks as wins. */
  readonly goal: string | undefined;
}

/** Checks, solves and maps a book, and reports each part as it is ready. */
export async function analyze(aim: Aim, report: Report<Findings>): Promise<Findings> {
  const [book, { formatSvg, mapBook }] = await Promise.all([
    bookOf(aim.book),
    import("@oddsmith/gamebook-agent/map"),
  ]);
  const goal = goalIn(book, aim.goal);
  const options = { stateLimit: STATE_LIMIT, onProgress: progressTo(report), goal };

  report({ answer: { step: "checking" } });
  const map = mapBook(book, options);
  const { problems } = map;

  report({ answer: { step: "solving", problems } });
  const solution = solveBook(book, options);

  report({ answer: { step: "comparing", problems, solution } });
  // With no goal, the solver aims for each ending in turn.
  const byEnding =
    solution.goal.length === 0 ? solution : solveBook(book, { ...options, goal: [] });

  report({ answer: { step: "drawing", problems, solution, byEnding } });
  const marked = { ...map, problems: [...problems, ...asProblems(solution)] };
  const picture = attempt(() => ({
    svg: new Blob([formatSvg(marked)], { type: "image/svg+xml" }),
    pages: map.pages.length,
  }));
  return { problems, solution, byEnding, picture };
}

let advisor: Advisor | undefined;

/** Sets the book and the goal of this worker's advice. Nothing is solved until it is asked for. */
export async function consult({ book, goal }: Aim, report: Report<never>): Promise<void> {
  const options = { stateLimit: STATE_LIMIT, onProgress: progressTo(report), goal };
  advisor = createAdvisor(await bookOf(book), options);
}

export function advise(position: Position<unknown>): Advice | undefined {
  return advisor?.advise(position);
}
