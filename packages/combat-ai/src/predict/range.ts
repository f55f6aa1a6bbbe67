// Turning a knob through a range of values, whatever is predicted at each.
import type { PredictionOptions, Progress } from "@oddsmith/analysis";
import { isAmount, reject, wholeNumber } from "../guards.js";
import { searchGrid } from "./search.js";

/** The values of a knob to try. */
export interface RangeOptions {
  /** The lowest. A stat or a setting has a default range; a function needs both ends. */
  readonly from?: number;
  /** The highest. */
  readonly to?: number;
}

/** A prediction at each value of a range. */
export interface Experiment<Result> {
  readonly from: number;
  readonly to: number;
  readonly onProgress: PredictionOptions["onProgress"];
  /** `onProgress` hears of the work on this value. */
  at(value: number, onProgress: () => void): Result;
}

type Point<Result> = Result & { readonly value: number };

const STEP_LIMIT = 1e12;

export function checkedRange(
  options: RangeOptions,
  usual: readonly [number, number] | undefined,
): { from: number; to: number } {
  const { from = usual?.[0], to = usual?.[1] } = options;
  if (from === undefined || !Number.isFinite(from)) reject(["from"], "a number", from);
  if (to === undefined || !isAmount(to - from)) reject(["to"], `a number of ${from} or more`, to);
  return { from, to };
}

function pointAt<Result>(
  experiment: Experiment<Result>,
  rawValue: number,
  progress: Progress,
): Point<Result> {
  // Drops the dust of adding up steps, so that 0.1 + 0.2 is tried and reported as 0.3.
  const value = Number(rawValue.toPrecision(14));
  return { value, ...experiment.at(value, () => experiment.onProgress?.(progress)) };
}

/** The results at evenly spaced values. */
export function sweep<Result>(experiment: Experiment<Result>, points = 11): Point<Result>[] {
  const { from, to } = experiment;
  return Array.from({ length: wholeNumber("points", points, 2, 1001) }, (_, done) => {
    const value = from + ((to - from) * done) / (points - 1);
    return pointAt(experiment, value, { phase: "solving", done, total: points });
  });
}

/** What to look for. `scan` is the number of gaps in the first, even pass over the range. */
export interface Search<Result> {
  readonly step: number;
  readonly tolerance: number;
  readonly scan: number;
  missOf(result: Result): number;
}

/** The result that misses by least. Of equally good values it takes the lowest. */
export function tune<Result>(
  experiment: Experiment<Result>,
  { step, tolerance, scan, missOf }: Search<Result>,
): Point<Result> & { reached: boolean; from: number; to: number } {
  const { from, to } = experiment;
  if (!isAmount(tolerance)) reject(["tolerance"], "a number of 0 or more", tolerance);
  const steps = Math.floor((to - from) / step + 1e-9);
  if (!(step > 0 && steps <= STEP_LIMIT)) reject(["step"], "a number further above 0", step);

  const tried = new Map<number, Point<Result>>();
  const best = searchGrid(steps, scan, (index) => {
    const progress: Progress = { phase: "solving", done: tried.size, total: null };
    const point = pointAt(experiment, from + index * step, progress);
    tried.set(index, point);
    return missOf(point);
  });
  const point = tried.get(best) as Point<Result>;
  return { reached: Math.abs(missOf(point)) <= tolerance + 1e-12, from, to, ...point };
}
