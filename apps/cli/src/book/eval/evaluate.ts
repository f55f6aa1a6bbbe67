import { createHash } from "node:crypto";
import { createGame, type Playable, type PlayerInputAdapter } from "@oddsmith/gamebook-agent";
import { type Advisor, scorePlayer, solveBook } from "@oddsmith/gamebook-agent/solver";
import { interruptSignal } from "../../interrupt.js";
import type { JsonOption } from "../../options.js";
import { printAside, report } from "../../terminal/output.js";
import { withProgress } from "../../terminal/progress.js";
import { advisorFor, required } from "../advice.js";
import { readBookFile } from "../book-file.js";
import { modelSettings } from "../models/options.js";
import { humanAt, Keyboard } from "../play/keyboard.js";
import { Narrator } from "../play/narrator.js";
import { preparePlayer } from "../players.js";
import { drawEvaluation } from "./draw.js";
import { isFinished, PROVIDER_FAULT } from "./games.js";
import { Series, type SeriesOptions } from "./series.js";
import type { Run } from "./transcripts.js";

type EvalOptions = SeriesOptions & JsonOption;

/** Plays seeded games, or those that an earlier run left, and scores them. */
export async function evaluate(file: string | undefined, options: EvalOptions): Promise<void> {
  const book = await readBookFile(file, { draft: false });
  const { goal, start, set } = options;
  const advisor = required(advisorFor(book, options));
  const run = describeRun(advisor, options);
  const series = new Series(advisor, options, run);
  const solution = withProgress((onProgress) => solveBook(book, { goal, start, set, onProgress }));
  // The first advice takes the longest, and canceling it now loses no game.
  advisor.advise(createGame(book, { start, set }).game);

  const stopped = await playSeries(series, advisor, options, interruptSignal());

  const results = series.results();
  const faults = results.filter(({ outcome }) => outcome === PROVIDER_FAULT).length;
  const score = scorePlayer(results.filter(isFinished), solution);
  const { errorBound } = solution;
  report(options, { ...score, errorBound, faults, run, results }, drawEvaluation);

  const failure = stopped ?? (score.games === 0 ? results.at(-1)?.error?.message : undefined);
  const advice = options.out ? "The same command goes on from here." : "Add --out to keep games.";
  if (failure !== undefined) throw new Error(`${failure}\n${advice}`);
}

function describeRun({ book, goal }: Advisor, options: EvalOptions): Run {
  const { player, seed, turnLimit = null, start = null, set } = options;
  const { provider = null, model = null } = player === "llm" ? modelSettings(options) : {};
  return {
    book: fingerprint(book),
    player,
    provider,
    model,
    seed,
    goal: goal.toSorted(),
    turnLimit,
    start,
    set: set
      ? Object.entries(set)
          .map((pair) => pair.join("="))
          .sort()
      : null,
  };
}

/** Covers all that a player reads. A change to the header shows when stored games are replayed. */
function fingerprint({ title, pages }: Playable): string {
  return createHash("sha256")
    .update(JSON.stringify([title, ...pages]))
    .digest("hex")
    .slice(0, 16);
}

async function playSeries(
  series: Series,
  advisor: Advisor,
  options: EvalOptions,
  signal: AbortSignal,
) {
  if (options.player !== "human") {
    return series.play(await preparePlayer(options.player, options, () => advisor), signal);
  }
  const keyboard = new Keyboard(process.stderr, signal);
  const human = (): PlayerInputAdapter => humanAt(keyboard, new Narrator(printAside));
  return series.play(human, signal).finally(() => keyboard.close());
}
