/** A typed array that grows. A million states in plain arrays would take several times the room. */
export class Column<Cells extends Int32Array | Float64Array> {
  cells: Cells;
  length = 0;
  private readonly create: new (
    length: number,
  ) => Cells;

  constructor(create: new (length: number) => Cells) {
    this.create = create;
    this.cells = new create(16);
  }

  push(value: number): void {
    if (this.length === this.cells.length) {
      const larger = new this.create(this.length * 2);
      larger.set(this.cells);
      this.cells = larger;
    }
    this.cells[this.length++] = value;
  }

  filled(): Cells {
    return this.cells.subarray(0, this.length) as Cells;
  }
}
