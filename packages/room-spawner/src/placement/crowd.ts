import type { Point } from "./types.js";

const NEIGHBORS = [-1, 0, 1];

/** The spots that are taken, in a grid, so that a test looks at nine cells and not at everyone. */
export class Crowd {
  private readonly spacing: number;
  private readonly cellSize: number;
  private readonly cells = new Map<string, Point[]>();

  constructor(spacing: number) {
    this.spacing = spacing;
    this.cellSize = spacing || 1;
  }

  add(point: Point): void {
    const key = this.key(point, 0, 0);
    const cell = this.cells.get(key) ?? [];
    cell.push(point);
    this.cells.set(key, cell);
  }

  /** Whether someone stands on this spot, or nearer to it than the spacing. */
  crowds(point: Point): boolean {
    const isTooNear = ({ x, y }: Point): boolean => {
      const distance = Math.hypot(x - point.x, y - point.y);
      return distance === 0 || distance < this.spacing;
    };
    return NEIGHBORS.some((across) =>
      NEIGHBORS.some((down) => this.cells.get(this.key(point, across, down))?.some(isTooNear)),
    );
  }

  private key({ x, y }: Point, across: number, down: number): string {
    return `${Math.floor(x / this.cellSize) + across},${Math.floor(y / this.cellSize) + down}`;
  }
}
