import { parseYaml } from "@oddsmith/documents/yaml";
import {
  checkTable,
  type RoomOdds,
  roomOdds,
  type SpawnTable,
  type SweepPoint,
  sweepOdds,
} from "@oddsmith/room-spawner";
import { expose } from "comlink";
import { progressTo, type Report } from "../../../state/jobs/report.js";
import type { LineProblem } from "../../../state/text/problems.js";
import type { SweepSetup } from "../setup.js";

export interface RoomQuestion {
  readonly table: SpawnTable;
  /** What the table was read from, for the lines of its problems. */
  readonly text: string;
}

export interface Forecast {
  readonly odds: RoomOdds;
  /** They come after the odds. */
  readonly problems?: readonly LineProblem[];
}

/** A wider range is tried at this many evenly spaced values. */
const MOST_POINTS = 21;

/** Below the package's defaults, since a run or a sweep is many rooms. */
const EFFORT = { stateLimit: 50_000, samples: 10_000 };

function room({ table, text }: RoomQuestion, report: Report<Forecast>): Forecast {
  const odds = roomOdds(table, { onProgress: progressTo(report) });
  report({ answer: { odds } });
  const document = parseYaml(text);
  const { problems } = checkTable(table);
  return {
    odds,
    problems: problems.map((problem) => ({ ...problem, line: document.lineOf(problem.path) })),
  };
}

function run(
  { table, rooms }: { table: SpawnTable; rooms: number },
  report: Report<never>,
): RoomOdds {
  return roomOdds(table, { ...EFFORT, rooms, onProgress: progressTo(report) });
}

function sweep(
  { table, vary, from, to }: SweepSetup & { table: SpawnTable },
  report: Report<never>,
): SweepPoint[] {
  const points = Math.abs(to - from) >= MOST_POINTS ? MOST_POINTS : undefined;
  return sweepOdds(table, { ...EFFORT, vary, from, to, points, onProgress: progressTo(report) });
}

const jobs = { room, run, sweep };

export type Jobs = typeof jobs;

expose(jobs);
