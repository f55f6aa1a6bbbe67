/** A typed array that grows. A million states in plain arrays would take several times the room. */
export class Column {
  cells: Int32Array = new Int32Array(16);
  length = 0;

  push(value: number): void {
    if (this.length === this.cells.length) this.cells = resized(this.cells, this.length * 2);
    this.cells[this.length++] = value;
  }

  filled(): Int32Array {
    return this.cells.subarray(0, this.length);
  }
}

/** A longer copy. Room that is never written to takes no memory. */
export function resized<Cells extends Int32Array | Float64Array>(
  cells: Cells,
  length: number,
): Cells {
  const larger = cells instanceof Int32Array ? new Int32Array(length) : new Float64Array(length);
  larger.set(cells);
  return larger as Cells;
}

export function addTo(totals: Float64Array, index: number, amount: number): void {
  totals[index] = (totals[index] as number) + amount;
}

export function sum(amounts: Float64Array): number {
  let total = 0;
  for (let index = 0; index < amounts.length; index++) total += amounts[index] as number;
  return total;
}

/** Adds to the amount that a map holds for a key. */
export function tally<Key>(totals: Map<Key, number>, key: Key, amount: number): void {
  totals.set(key, (totals.get(key) ?? 0) + amount);
}
