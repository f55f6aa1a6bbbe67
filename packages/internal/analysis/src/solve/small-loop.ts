import { addTo } from "../tables/column.js";
import type { Chain, LoopSolver } from "./chain.js";

/** Up to this many nodes, a whole matrix is quicker than lists of edges. */
export const SMALL_LOOP = 24;

/**
 * Gaussian elimination with no subtraction, as in `eliminate`, on one matrix that is used again and
 * again. A fight can have a hundred thousand loops of three nodes, in which everyone misses.
 */
export class SmallLoop implements LoopSolver {
  /** The chance of a step from each node to each other, as it was when the first of them went. */
  private readonly matrix = new Float64Array(SMALL_LOOP * SMALL_LOOP);
  private readonly exits = new Float64Array(SMALL_LOOP);
  /** For each node, 1 over the chance of not coming straight back, or 0 if it always does. */
  private readonly stays = new Float64Array(SMALL_LOOP);
  private size = 0;

  load({ size, first, targets, chances, exits }: Chain): this {
    const { matrix } = this;
    this.size = size;
    for (let cell = 0; cell < size * size; cell++) matrix[cell] = 0;
    for (let node = 0; node < size; node++) {
      this.exits[node] = exits[node] as number;
      for (let edge = first[node] as number; edge < (first[node + 1] as number); edge++) {
        addTo(matrix, node * size + (targets[edge] as number), chances[edge] as number);
      }
    }
    for (let node = 0; node < size; node++) this.bypass(node);
    return this;
  }

  values(totals: Float64Array): void {
    this.substitute(totals, this.size, 1);
  }

  visits(totals: Float64Array): void {
    this.substitute(totals, 1, this.size);
  }

  /** Takes a node out, and links the later ones straight to those that it leads to. */
  private bypass(node: number): void {
    const { matrix, exits, size } = this;
    let leaving = exits[node] as number;
    for (let next = node + 1; next < size; next++) leaving += matrix[node * size + next] as number;
    const stay = leaving > 0 ? 1 / leaving : 0;
    this.stays[node] = stay;
    for (let from = node + 1; from < size; from++) {
      const chance = matrix[from * size + node] as number;
      if (chance === 0) continue;
      // What enters a loop with no way out is as good as gone.
      addTo(exits, from, leaving > 0 ? chance * stay * (exits[node] as number) : chance);
      for (let next = node + 1; next < size; next++) {
        addTo(matrix, from * size + next, chance * stay * (matrix[node * size + next] as number));
      }
    }
  }

  /** Visits are values on the transposed matrix, so the two differ only in these strides. */
  private substitute(totals: Float64Array, row: number, column: number): void {
    const { matrix, stays, size } = this;
    for (let node = 0; node < size; node++) {
      const amount = (totals[node] as number) * (stays[node] as number);
      for (let later = node + 1; later < size; later++) {
        addTo(totals, later, amount * (matrix[later * row + node * column] as number));
      }
    }
    for (let node = size - 1; node >= 0; node--) {
      let total = totals[node] as number;
      for (let later = node + 1; later < size; later++) {
        total += (matrix[node * row + later * column] as number) * (totals[later] as number);
      }
      totals[node] = total * (stays[node] as number);
    }
  }
}
