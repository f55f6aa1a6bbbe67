import { reject } from "../guards.js";

/** A square on a grid. */
export interface GridCell {
  readonly x: number;
  readonly y: number;
}

/** Whether a diagonal step costs 1 (`chebyshev`), 2 (`manhattan`) or √2 (`euclidean`). */
export type GridMetric = "chebyshev" | "manhattan" | "euclidean";

function checkCell(name: string, cell: GridCell): void {
  if (!Number.isFinite(cell?.x)) reject([name, "x"], "a number", cell?.x);
  if (!Number.isFinite(cell.y)) reject([name, "y"], "a number", cell.y);
}

/** The distance between two squares, for a targeting's `distance`. */
export function gridDistance(
  from: GridCell,
  to: GridCell,
  metric: GridMetric = "chebyshev",
): number {
  checkCell("from", from);
  checkCell("to", to);
  const across = Math.abs(to.x - from.x);
  const down = Math.abs(to.y - from.y);
  if (metric === "chebyshev") return Math.max(across, down);
  if (metric === "manhattan") return across + down;
  if (metric === "euclidean") return Math.hypot(across, down);
  return reject(["metric"], '"chebyshev", "manhattan" or "euclidean"', metric);
}
