import {
  assertRepeatable,
  PREDICTION_OPTIONS,
  type PredictionOptions,
  type Settings,
  settingsOf,
} from "@oddsmith/analysis";
import { checkOptions } from "@oddsmith/validation";
import type { Playable, StartOptions } from "../engine/engine.js";
import { type Goal, goalOf } from "../game/goal.js";
import { BookEngine } from "../rules/book-engine.js";
import { subjectOf } from "./model/book-subject.js";
import { StoryModel } from "./model/story-model.js";
import type { Subject } from "./model/subject.js";

/** The options of an analysis that aims at a goal. */
export interface SolveOptions<Estimate = unknown>
  extends PredictionOptions<Estimate>,
    Omit<StartOptions, "occupation"> {
  /** The page or pages to reach: by default the wins. `[]` aims for each ending in turn. */
  readonly goal?: Goal;
}

/** The options of an analysis that never samples. */
export type AnalysisOptions = Omit<SolveOptions, "samples" | "seed">;

type OptionNames = readonly (keyof SolveOptions)[];

export const ANALYSIS_OPTIONS: OptionNames = [
  "stateLimit",
  "signal",
  "onProgress",
  "goal",
  "start",
  "set",
];
export const SOLVE_OPTIONS: OptionNames = [...PREDICTION_OPTIONS, "goal", "start", "set"];

/** What an analysis is asked, once its arguments are checked. */
export interface Task {
  readonly subject: Subject;
  readonly goal: readonly string[];
  readonly settings: Settings;
  /** Whether it starts somewhere else than the book does, or with other values. */
  readonly isExcerpt: boolean;
}

/** A sampled game counts as unfinished after this many turns, and two more for each page. */
const BASE_TURN_LIMIT = 1000;

const STATE_LIMIT = 2_000_000;

/** The work that exploring may take by default, however many states an engine allows. */
const EXPLORING_WORK = 40_000_000;

export function taskOf(book: Playable, options: SolveOptions, known: OptionNames): Task {
  checkOptions(options, known);
  const subject = subjectOf(book, options);
  const stepLimit = BASE_TURN_LIMIT + 2 * subject.engine.pages.size;
  const { stateLimit = STATE_LIMIT } = subject.engine;
  const workPerState = Math.max(EXPLORING_WORK / stateLimit, EXPLORING_WORK / STATE_LIMIT);
  if (!(subject.engine instanceof BookEngine)) assertRepeatable(new StoryModel(subject), "step");
  return {
    subject,
    goal: goalOf(subject.engine, options.goal),
    settings: settingsOf(options, { stateLimit, samples: 10_000, stepLimit, workPerState }),
    isExcerpt: options.start !== undefined || options.set !== undefined,
  };
}
