import { comparePlayers, type GameScore } from "@oddsmith/gamebook-agent/solver";
import { type Schema, validate } from "@oddsmith/validation/schema";
import * as z from "zod/mini";
import { UsageError } from "../../failure.js";
import { aboutFile } from "../../files.js";
import type { JsonOption } from "../../options.js";
import { report } from "../../terminal/output.js";
import { drawComparisons } from "./draw-comparison.js";
import { isFinished, isGivenUp } from "./games.js";
import { describeDifferences, differingKeys, type Run } from "./run.js";
import { readTranscripts, type StoredLine } from "./transcripts.js";

interface Entrant {
  readonly file: string;
  readonly run: Run;
  readonly scores: readonly GameScore[];
}

/** What sets the task. The rest is the player, which is what is compared. */
const TASK_KEYS = ["book", "seed", "goal", "turnLimit", "start", "set"];
/** The same between two models. */
const MODEL_TASK_KEYS = ["promptVersion", "objective"];
const DEFAULT_TURN_LIMIT = 1000;

const chance = z.nullable(z.number());
const decision = z.looseObject({
  ...{ turn: z.int(), page: z.string(), choice: z.int(), label: z.string() },
  ...{ reason: z.nullable(z.string()), chance, bestChance: chance },
});
/** As much of a score as a comparison reads, which every release has written. */
const scoreSchema = z.looseObject({
  score: z.looseObject({
    seed: z.string(),
    won: z.boolean(),
    loss: chance,
    decisions: z.array(decision),
  }),
}) as unknown as Schema<{ score: GameScore }>;

/** Compares each run with each later one. The result's own fields are those of the first two. */
export function compare(files: readonly string[], options: JsonOption): void {
  const entrants = files.map(readEntrant);
  const pairs = entrants.flatMap((first, index) =>
    entrants.slice(index + 1).map((second) => comparePair(first, second)),
  );
  const runs = entrants.map(({ file, run }) => ({ file, run }));
  report(options, { ...pairs[0], runs, pairs }, drawComparisons);
}

function readEntrant(file: string): Entrant {
  let run: Run | undefined;
  const scores = new Map<number, GameScore>();
  readTranscripts(file, (line) => {
    run = { ...line.run, turnLimit: line.run.turnLimit ?? DEFAULT_TURN_LIMIT };
    if (isFinished(line)) scores.set(line.game, scoreOf(line));
    else scores.delete(line.game);
  });
  if (!run || scores.size === 0) throw new UsageError(`${file}: It holds no finished game.`);
  return { file, run, scores: [...scores].sort(([a], [b]) => a - b).map(([, score]) => score) };
}

function scoreOf(line: StoredLine): GameScore {
  const { score } = validate(scoreSchema, line);
  // The first release left out what a game that was given up had still been worth.
  return score.forfeit === undefined && isGivenUp(line) ? { ...score, loss: null } : score;
}

function comparePair(first: Entrant, second: Entrant) {
  const keys = differingKeys(first.run, second.run);
  const areModels = first.run.player === "llm" && second.run.player === "llm";
  const task = areModels ? [...TASK_KEYS, ...MODEL_TASK_KEYS] : TASK_KEYS;
  const obstacles = keys.filter((key) => task.includes(key));
  const refusal = `${second.file} cannot be compared with ${first.file}`;
  if (obstacles.length > 0) {
    throw new UsageError(`${refusal}: ${describeDifferences(second.run, first.run, obstacles)}.`);
  }
  const differences = first.run.player === second.run.player ? keys : ["player"];
  const comparison = aboutFile(refusal, () => comparePlayers(first.scores, second.scores));
  return { files: [first.file, second.file], ...comparison, differences };
}
