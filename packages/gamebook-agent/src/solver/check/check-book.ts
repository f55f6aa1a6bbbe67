import { explore } from "@oddsmith/analysis";
import { isOddsmithError } from "@oddsmith/validation";
import { isLoaded } from "../../book/book.js";
import type { Playable } from "../../engine/engine.js";
import { isEngine } from "../../loading/engine-of.js";
import { loadBook } from "../../loading/load-book.js";
import { faultsOf } from "../faults.js";
import { BookSubject } from "../model/book-subject.js";
import type { Action, Space, State } from "../model/story-model.js";
import { multipliersOf } from "../multipliers.js";
import { ANALYSIS_OPTIONS, type AnalysisOptions, type Task, taskOf } from "../options.js";
import { type BookProblem, fromLoadProblem, warning } from "../problem.js";
import { routesIn } from "../route.js";
import { coverageProblems, goalProblems } from "./coverage.js";
import { nameProblems } from "./names.js";
import { overdraftProblems } from "./overdrafts.js";
import { Survey } from "./survey.js";
import { trapProblems } from "./traps.js";
import { unreadProblems } from "./unread.js";
import { playWarnings } from "./warnings.js";

/** What a check found. */
export interface BookCheck {
  /** Errors first, and then in the order of the pages. */
  readonly problems: readonly BookProblem[];
  /** False if the book did not load or passed the state limit, so that there may be more. */
  readonly complete: boolean;
  /** The states that were explored. */
  readonly states: number;
}

/** A story's every play, and what is wrong with them. */
export interface Findings {
  readonly survey: Survey;
  readonly space: Space<string>;
  readonly problems: BookProblem[];
}

const NAMED_MULTIPLIERS = 5;

/**
 * Finds what is broken in a book by following every play of it. It takes a `Book`, an `Engine`, a
 * parsed object, or a function that reads one, and reports load errors as problems without throwing.
 */
export function checkBook(source: unknown, options: AnalysisOptions = {}): BookCheck {
  let book: Playable;
  try {
    const value = typeof source === "function" ? source() : source;
    book = isLoaded(value) || isEngine(value) ? value : loadBook(value, { draft: true });
  } catch (error) {
    if (!isOddsmithError(error)) throw error;
    return { problems: error.problems.map(fromLoadProblem), complete: false, states: 0 };
  }
  const { space, problems } = exploreAndCheck(taskOf(book, options, ANALYSIS_OPTIONS));
  return { problems, complete: space.cutShortBy === null, states: space.states };
}

export function exploreAndCheck(task: Task): Findings {
  const { subject, settings, isExcerpt } = task;
  const survey = new Survey(subject);
  const space = explore<State, Action, string>(survey, settings);
  const isComplete = space.cutShortBy === null;
  const routeTo = routesIn(space, subject);
  const found = [
    ...trapProblems(space, survey, routeTo),
    ...faultsOf(space, survey, routeTo),
    ...playWarnings(space, survey, routeTo),
    ...(isComplete ? goalProblems(survey, task) : []),
    // A chapter on its own proves nothing of what the rest of the book reaches.
    ...(isExcerpt ? [] : coverageProblems(survey, isComplete)),
  ];
  if (subject instanceof BookSubject) {
    const { brokenLinks } = subject.engine.rules.book.source;
    found.push(
      ...brokenLinks.map((link) => fromLoadProblem({ ...link, ...subject.locate(link.path) })),
      ...nameProblems(subject, isComplete && !isExcerpt ? survey : undefined),
      ...unreadProblems(subject),
      ...overdraftProblems(space, subject),
    );
  }
  const problems = inOrder(found, task);
  return { survey, space, problems: isComplete ? problems : [...problems, cutShort(space, task)] };
}

/** Sorts problems, and lists one in a scene once, however often the scene is used. */
function inOrder(problems: readonly BookProblem[], { subject }: Task): BookProblem[] {
  const distinct = new Map<string, BookProblem>();
  for (const problem of problems) {
    const { code, path, message, route } = problem;
    const key = JSON.stringify([
      code,
      path,
      route && code !== "endless_loop" ? problem.line : message,
    ]);
    if (!distinct.has(key)) distinct.set(key, problem);
  }
  const numbers = new Map([...subject.engine.pages.keys()].map((id, number) => [id, number]));
  const rankOf = ({ severity, page }: BookProblem): number =>
    (severity === "error" ? 0 : numbers.size + 1) + (numbers.get(page ?? "") ?? -1);
  return [...distinct.values()].sort((a, b) => rankOf(a) - rankOf(b));
}

function cutShort(space: Space<string>, { subject }: Task): BookProblem {
  const after = `after ${space.states.toLocaleString("en")} states`;
  const stop =
    space.cutShortBy === "branch_limit"
      ? `The check stopped ${after}, at a turn that can go too many ways.`
      : `The check stopped at its limit, ${after}.`;
  const worst = multipliersOf(space, subject).slice(0, NAMED_MULTIPLIERS);
  const names = worst.map(({ kind, name, values }) => `the ${kind} ${name} (${values} values)`);
  const cause = names.length > 0 ? ` They are multiplied most by ${names.join(", ")}.` : "";
  const message = `${stop}${cause} What it reports is real, but it says nothing of the plays beyond.`;
  return warning(subject, "state_limit", null, message);
}
