import type { Key } from "@oddsmith/analysis";

/**
 * A key for a whole number and a list of values, each of which is under its base. They are the
 * digits of one number where they fit, which is several times faster and smaller, or else text.
 */
export function packKey(head: number, values: readonly number[], bases: readonly number[]): Key {
  let key = head;
  for (let index = 0; index < values.length; index++) {
    const value = values[index] as number;
    const isDigit = Number.isInteger(value) && value >= 0;
    key = isDigit ? key * (bases[index] as number) + value : Number.NaN;
  }
  return Number.isSafeInteger(key) ? key : `${head},${values}`;
}

export function unpackKey(key: Key, bases: readonly number[]): { head: number; values: number[] } {
  if (typeof key === "string") {
    const [head, ...values] = key.split(",").map(Number);
    return { head: head as number, values };
  }
  const values = bases.slice();
  let head = key;
  for (let index = bases.length - 1; index >= 0; index--) {
    const base = bases[index] as number;
    values[index] = head % base;
    head = (head - (head % base)) / base;
  }
  return { head, values };
}
