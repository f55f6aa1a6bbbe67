import { type Cell, PITCH } from "@oddsmith/tactics-diagnosis";

const COLUMNS = 5;
const ROWS = 6;

/** A point as shares of the pitch's width and height, from its top left. The team attacks upward. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export function pointOf(cell: Cell): Point {
  const { row, column } = PITCH[cell];
  return { x: (column + 0.5) / COLUMNS, y: 1 - (row + 0.5) / ROWS };
}

export function placeAt({ x, y }: Point): { left: string; top: string } {
  return { left: `${x * 100}%`, top: `${y * 100}%` };
}

/** The cell under a point. The whole bottom band is the goal. */
export function cellAt({ x, y }: Point): Cell | undefined {
  if (x < 0 || x >= 1) return undefined;
  const row = Math.floor((1 - y) * ROWS);
  const column = Math.floor(x * COLUMNS);
  return Object.values(PITCH).find(
    (place) => place.row === row && (row === 0 || place.column === column),
  )?.cell;
}

/** The next cell across and down, or the same one at an edge. */
export function cellBeside(cell: Cell, [across, down]: readonly [number, number]): Cell {
  const { x, y } = pointOf(cell);
  return cellAt({ x: x + across / COLUMNS, y: y + down / ROWS }) ?? cell;
}
