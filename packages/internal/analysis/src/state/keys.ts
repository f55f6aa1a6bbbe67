import type { Key } from "../model.js";
import { resized } from "../tables/column.js";
import { Packer, WORD_BITS } from "./packer.js";

/** What the second word of a key may hold, if the key is to be one safe integer. */
const HIGH_WORD_LIMIT = 2 ** (53 - WORD_BITS);

/** A packed state as one value. Keys grow wider as values turn up, so zeros at the end do not count. */
export function keyOfWords(words: Int32Array): Key {
  let last = words.length - 1;
  while (last > 0 && words[last] === 0) last--;
  const low = words[0] as number;
  if (last === 0) return low;
  const high = words[1] as number;
  if (last === 1 && high < HIGH_WORD_LIMIT) return high * 2 ** WORD_BITS + low;
  let text = "";
  for (let word = 0; word <= last; word++) {
    text += String.fromCharCode(words[word] as number, (words[word] as number) >>> 16);
  }
  return text;
}

/**
 * Gives short keys to lists of numbers of any length, such as a state with a stack in it. Two keys
 * are equal only if their lists are, but for zeros at the end.
 */
export class ListKeys {
  private readonly packer = new Packer([]);
  /** The latest list, with its codes and its key. The next one mostly differs in only a few places. */
  private readonly values: number[] = [];
  private readonly codes: number[] = [];
  private words: Int32Array = new Int32Array(1);

  keyOf(list: readonly number[]): Key {
    const { values, codes, packer } = this;
    while (values.length < list.length) {
      values.push(0);
      codes.push(0);
    }
    for (let slot = 0; slot < values.length; slot++) {
      const value = slot < list.length ? (list[slot] as number) : 0;
      if (value === values[slot]) continue;
      const code = packer.codeOf(slot, value);
      if (this.words.length < packer.width) this.words = resized(this.words, packer.width);
      packer.flip(this.words, 0, slot, code ^ (codes[slot] as number));
      values[slot] = value;
      codes[slot] = code;
    }
    return keyOfWords(this.words);
  }
}
