/** Numbers distinct values from 0, in the order that they come. */
export class Numbering<T> {
  readonly values: T[] = [];
  private readonly numbers = new Map<T, number>();

  find(value: T): number | undefined {
    return this.numbers.get(value);
  }

  /** The number of a value, which is new if the value is. */
  of(value: T): number {
    const known = this.numbers.get(value);
    if (known !== undefined) return known;
    this.numbers.set(value, this.values.length);
    return this.values.push(value) - 1;
  }
}
