import { describeValue, fail } from "@oddsmith/validation";

/** A number or any text. `1` and `"1"` are the same seed. */
export type Seed = number | string;

function seedText(seed: Seed): string {
  if (typeof seed === "string" || Number.isFinite(seed)) return String(seed);
  return fail("invalid_seed", ["seed"], `Expected a number or text, found ${describeValue(seed)}.`);
}

/** A seed for one named part of a run, such as a room, independent of every other part. */
export function deriveSeed(seed: Seed, part: Seed): string {
  const parent = seedText(seed);
  // The length keeps ("1", "2/3") apart from ("1/2", "3").
  return `${parent.length}/${parent}/${seedText(part)}`;
}

/** A bijection on 32 bits in which each input bit flips about half of the output bits. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
}

/** Spreads a seed over all 128 bits of state. Stored seeds depend on this: never change it. */
export function hashSeed(seed: Seed): [number, number, number, number] {
  const text = seedText(seed);
  let a = 0x243f6a88;
  let b = 0x13198a2e;
  let c = 0x299f31d0;
  let d = 0x082efa98;
  // Two more rounds than characters carry the last character into every word.
  for (let index = 0; index < text.length + 2; index++) {
    const unit = index < text.length ? text.charCodeAt(index) + 1 : 0;
    a = scramble(a + d + unit);
    b = scramble(b + a);
    c = scramble(c + b);
    d = scramble(d + c);
  }
  return [a, b, c, d];
}
